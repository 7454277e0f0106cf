package levelwright.ui.session;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import levelwright.core.io.FileNames;
import levelwright.files.TableCsv;

/** The designer's preferences, kept from one run to the next: theme, recent files, export options. */
public final class PreferencesStore {
    private static final int MAX_RECENT = 10;

    /** The file's shape. */
    record UserPreferences(
            boolean dark, List<String> recent, String folder, boolean semicolons, boolean byteOrderMark) {
        static final UserPreferences FIRST = new UserPreferences(false, List.of(), "", false, true);

        UserPreferences {
            recent = List.copyOf(recent);
            Objects.requireNonNull(folder);
        }
    }

    private final StateFile<UserPreferences> file;
    private UserPreferences current;

    public PreferencesStore(Path home, Consumer<String> warn) {
        file = new StateFile<>(home.resolve("preferences.json"), UserPreferences.class, warn);
        current = file.read().orElse(UserPreferences.FIRST);
    }

    /** Preloads the JSON classes if there are files to read. It reads none of them. */
    public static void warmUp(Path home) {
        if (Files.isDirectory(home)) {
            StateFile.prepare(List.of(UserPreferences.class, SessionState.class));
        }
    }

    public boolean isDark() {
        return current.dark();
    }

    public void useDark(boolean dark) {
        save(new UserPreferences(
                dark, current.recent(), current.folder(), current.semicolons(), current.byteOrderMark()));
    }

    /** A name that this locale cannot spell is left out, and stays in the file for a later start. */
    public List<Path> recent() {
        return current.recent().stream()
                .flatMap(name -> FileNames.usable(name).stream())
                .toList();
    }

    public void addRecent(Path preset) {
        saveRecent(Stream.concat(Stream.of(preset.toAbsolutePath().normalize().toString()), current.recent().stream()));
    }

    public void clearRecent() {
        saveRecent(Stream.of());
    }

    public Optional<Path> folder() {
        return Optional.of(current.folder())
                .filter(name -> !name.isEmpty())
                .flatMap(FileNames::usable)
                .filter(Files::isDirectory);
    }

    public void useFolder(Path folder) {
        save(new UserPreferences(
                current.dark(), current.recent(), folder.toString(), current.semicolons(), current.byteOrderMark()));
    }

    public TableCsv csv() {
        return TableCsv.file(current.semicolons(), current.byteOrderMark());
    }

    public void useCsv(TableCsv csv) {
        save(new UserPreferences(
                current.dark(), current.recent(), current.folder(), csv.decimalComma(), csv.byteOrderMark()));
    }

    private void saveRecent(Stream<String> files) {
        save(new UserPreferences(
                current.dark(),
                files.distinct().limit(MAX_RECENT).toList(),
                current.folder(),
                current.semicolons(),
                current.byteOrderMark()));
    }

    private void save(UserPreferences changed) {
        if (!changed.equals(current)) {
            current = changed;
            file.write(changed);
        }
    }
}
