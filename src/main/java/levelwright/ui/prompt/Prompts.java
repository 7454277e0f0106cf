package levelwright.ui.prompt;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import levelwright.core.BadInputException;
import levelwright.core.ProgressMonitor;
import levelwright.core.io.FileInUseException;

/** The messages and questions that actions can show. */
public interface Prompts {
    /** The answer that was chosen; empty for Cancel. The first is the default. */
    Optional<String> ask(String question, String detail, List<String> answers);

    /** Says why something was not done, and waits to be read. */
    void showError(String what, String why);

    /** A warning that stays until it is dismissed, and blocks nothing. Any thread may call it. */
    void warn(String text);

    /** A brief status message that something was done. */
    void showStatus(String text);

    /** Does long work away from the window, and then something with its result. Bad input may stop either. */
    <T> void withProgress(String label, String failure, Function<ProgressMonitor, T> work, Consumer<T> then);

    /** The same for work that cannot say how far it is. If it is cancelled, its result is dropped. */
    default <T> void inBackground(String label, String failure, Supplier<T> work, Consumer<T> then) {
        withProgress(label, failure, monitor -> work.get(), then);
    }

    /** Does something that bad input may stop, and tells the designer if it does. If another program holds a file open, they may try again. */
    default boolean attempt(String failure, Runnable action) {
        while (true) {
            try {
                action.run();
                return true;
            } catch (BadInputException e) {
                if (!FileInUseException.caused(e)) {
                    showError(failure, e.reason());
                    return false;
                }
                if (ask(failure, e.reason(), List.of("Try again")).isEmpty()) {
                    return false;
                }
            }
        }
    }
}
