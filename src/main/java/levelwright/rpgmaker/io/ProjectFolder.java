package levelwright.rpgmaker.io;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.io.TextFile;

/** A project on the disk, found from its folder, its data folder or its project file. Names match in any letter case, as on Windows. */
public final class ProjectFolder {
    static final List<String> DATABASE =
            List.of("Actors", "Classes", "Skills", "Items", "Weapons", "Armors", "Enemies", "Troops", "States");

    private static final List<String> OTHER_FILES = List.of("System", "MapInfos", "CommonEvents");
    private static final Pattern PROJECT_FILE = Pattern.compile("(?s).*\\.(rpgproject|rmmzproject)");
    /** The project, archive and data files of VX Ace, VX and XP. */
    private static final Pattern OLDER_FILE =
            Pattern.compile("(?s).*\\.(?:(rvproj2|rgss3a|rvdata2)|(rvproj|rgss2a|rvdata)|rxproj|rgssad|rxdata)");
    /** A folder with fewer of the database's files is taken for a folder of tables. */
    private static final int MIN_FILES = 6;

    private static final int MAX_LISTED = 20_000;
    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private final Path data;
    private final Map<String, Path> files;

    private ProjectFolder(Path data) {
        this.data = data.toAbsolutePath().normalize();
        files = listing(this.data);
    }

    /** Whether it is meant as a project, even one that cannot be read. */
    public static boolean recognises(Path path) {
        if (!Files.isDirectory(path)) {
            return Files.exists(path) && isMarker(Names.fold(path.toString()));
        }
        return dataOf(path).isPresent() || marker(path).isPresent();
    }

    public static ProjectFolder at(Path path) {
        Path folder = Files.isDirectory(path)
                ? path
                : requireNonNull(path.toAbsolutePath().getParent());
        Optional<Path> data = dataOf(folder);
        if (data.isPresent()) {
            return new ProjectFolder(data.get());
        }
        Matcher older = OLDER_FILE.matcher(marker(folder).orElse(""));
        if (older.matches()) {
            String version = older.group(1) != null ? "VX Ace" : older.group(2) != null ? "VX" : "XP";
            throw new BadInputException("this is an RPG Maker " + version
                    + " project, whose files and rules differ; only MV and MZ projects can be played");
        }
        return Optional.ofNullable(listing(folder).get("data"))
                .map(ProjectFolder::new)
                .orElseThrow(() -> new BadInputException(
                        "there is no `data` folder here; choose the project's own folder, and not a packed game"));
    }

    private static boolean isMarker(String name) {
        return PROJECT_FILE.matcher(name).matches() || OLDER_FILE.matcher(name).matches();
    }

    /** The name of a file that only RPG Maker makes. */
    private static Optional<String> marker(Path folder) {
        Map<String, Path> here = listing(folder);
        Stream<String> inData = Stream.ofNullable(here.get("data")).flatMap(data -> listing(data).keySet().stream());
        return Stream.concat(here.keySet().stream(), inData)
                .filter(ProjectFolder::isMarker)
                .findFirst();
    }

    /** A deployed MV game has it in {@code www}, and a repository often has the project one folder down. */
    private static Optional<Path> dataOf(Path folder) {
        Map<String, Path> here = listing(folder);
        if (holdsDatabase(here)) {
            return Optional.of(folder);
        }
        Stream<Path> below = Stream.of("www", "game").flatMap(name -> Stream.ofNullable(here.get(name)));
        return Stream.concat(Stream.of(here), below.map(ProjectFolder::listing))
                .flatMap(files -> Stream.ofNullable(files.get("data")))
                .filter(data -> holdsDatabase(listing(data)))
                .findFirst();
    }

    /** A plugin that encrypts the files may give them another ending. */
    private static boolean holdsDatabase(Map<String, Path> files) {
        Set<String> stems = files.keySet().stream()
                .map(name -> name.replaceFirst("\\.\\w+$", ""))
                .collect(Collectors.toSet());
        Predicate<String> isThere = name -> stems.contains(Names.fold(name));
        return Lists.concat(DATABASE, OTHER_FILES).stream().filter(isThere).count() >= MIN_FILES
                && Stream.of("Troops", "MapInfos", "CommonEvents").anyMatch(isThere)
                && files.keySet().stream()
                        .noneMatch(name -> OLDER_FILE.matcher(name).matches());
    }

    /** By their names in lower case. Empty for anything but a folder that can be read. */
    public static Map<String, Path> listing(Path folder) {
        Map<String, Path> found = new TreeMap<>();
        try (Stream<Path> all = Files.list(folder)) {
            all.limit(MAX_LISTED).forEach(file -> found.put(Names.fold(String.valueOf(file.getFileName())), file));
        } catch (IOException | UncheckedIOException e) {
            return Map.of();
        }
        return found;
    }

    public Path data() {
        return data;
    }

    /** The folder that holds {@code data} and {@code js}. */
    public Path root() {
        return Objects.requireNonNullElse(data.getParent(), data);
    }

    boolean has(String name) {
        return files.containsKey(Names.fold(name) + ".json");
    }

    /** {@code name} has no ending: Enemies, or Map003. */
    Path file(String name) {
        Path file = files.get(Names.fold(name) + ".json");
        if (file != null) {
            return file;
        }
        Optional<Path> other = files.entrySet().stream()
                .filter(each -> each.getKey().startsWith(Names.fold(name) + "."))
                .map(Map.Entry::getValue)
                .findFirst();
        throw new BadInputException(name + ".json is missing from the project's data folder"
                + other.map(found -> ". There is a " + Names.quote(String.valueOf(found.getFileName()))
                                + ", which may be encrypted; open the project that the game was made from")
                        .orElse("; bring it back from a backup"));
    }

    Json read(String name) {
        byte[] bytes = TextFile.bytes(file(name));
        return new Json(BadInputException.withPlace(name + ".json", () -> parse(bytes)), name + ".json");
    }

    private static JsonNode parse(byte[] bytes) {
        if (bytes.length == 0) {
            throw new BadInputException("the file is empty, so it is damaged; bring it back from a backup");
        }
        String text;
        try {
            text = TextFile.decode(bytes);
        } catch (BadInputException e) {
            throw notJson();
        }
        if (!text.stripLeading().startsWith("[") && !text.stripLeading().startsWith("{")) {
            throw notJson();
        }
        return parse(text);
    }

    static JsonNode parse(String text) {
        try {
            return JSON.readTree(text);
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            String place = at == null ? "" : Numbers.fill(" at line {}, column {}", at.getLineNr(), at.getColumnNr());
            boolean isCutShort =
                    at != null && at.getCharOffset() >= text.stripTrailing().length();
            throw new BadInputException(
                    "the file is damaged" + (isCutShort ? ": it is cut short" : "") + place
                            + "; bring it back from a backup",
                    e);
        }
    }

    private static BadInputException notJson() {
        return new BadInputException(
                "this is not JSON, so it is encrypted or damaged; open the project that the game was made from");
    }
}
