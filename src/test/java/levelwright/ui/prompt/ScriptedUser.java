package levelwright.ui.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import levelwright.core.ProgressMonitor;

/** Stands in for the person at the dialogs: picks the files and gives the answers that a test lined up. */
public final class ScriptedUser implements Prompts, FilePicker {
    public final Deque<Path> files = new ArrayDeque<>();
    public final Deque<String> answers = new ArrayDeque<>();
    public final List<String> told = new ArrayList<>();

    @Override
    public Optional<String> ask(String question, String detail, List<String> offered) {
        told.add(question + " " + detail);
        Optional<String> answer = Optional.ofNullable(answers.poll());
        answer.ifPresent(given -> assertThat(offered).contains(given));
        return answer;
    }

    @Override
    public void showError(String what, String why) {
        told.add(what + ": " + why);
    }

    @Override
    public void warn(String text) {
        told.add(text);
    }

    @Override
    public void showStatus(String text) {}

    @Override
    public <T> void withProgress(String label, String failure, Function<ProgressMonitor, T> work, Consumer<T> then) {
        attempt(failure, () -> then.accept(work.apply(ProgressMonitor.NONE)));
    }

    @Override
    public Optional<Path> folder(String title, Optional<Path> start) {
        return Optional.ofNullable(files.poll());
    }

    @Override
    public Optional<Path> open(String title, Kind kind, Optional<Path> folder) {
        return Optional.ofNullable(files.poll());
    }

    @Override
    public Optional<Path> save(String title, Kind kind, Optional<Path> folder, String suggestedName) {
        return Optional.ofNullable(files.poll());
    }
}
