package levelwright.ui.session;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import levelwright.core.io.FileStamp;
import levelwright.preset.Preset;
import levelwright.ui.document.Document;
import levelwright.ui.document.SavedState;
import levelwright.ui.document.Workspace;

/** Notices when another program changes a file that a tab rests on: its preset, its workbook or a data table's file or folder. */
public final class LinkedFiles {
    /**
     * One file of one tab.
     *
     * @param compare runs off the window's thread, once for each change of the file. What it gives runs on that thread
     */
    public record Link(String id, Path file, Supplier<Optional<Runnable>> compare) {}

    private record Key(Document document, String id) {}

    /** A link, and its tab as it was when the poll began. */
    private record Watch(Key key, Link link, Preset preset, SavedState saved, boolean inFront) {}

    private record Change(Watch watch, Runnable response) {}

    private final Workspace workspace;
    private final Executor background;
    private final List<Function<Document, List<Link>>> kinds = new ArrayList<>();
    /** How each file looked at the last poll, and when it was last compared. The two threads take turns with these. */
    private final Map<Key, String> seen = new HashMap<>();

    private final Map<Key, String> compared = new HashMap<>();
    private long foldersDue = System.nanoTime();
    private boolean polling;

    public LinkedFiles(Workspace workspace, Executor background) {
        this.workspace = workspace;
        this.background = background;
    }

    public void watchInEveryTab(Function<Document, List<Link>> links) {
        kinds.add(links);
    }

    /** For the files that a preset names. It may come from anyone, so a network path in it is never looked at unasked. */
    public void watchInFrontTab(Function<Document, List<Link>> links) {
        kinds.add(document -> !isInFront(document)
                ? List.of()
                : links.apply(document).stream()
                        .filter(link -> !link.file().toString().startsWith("\\\\"))
                        .toList());
    }

    /** While the designer is busy with a drag, typing, a dialog or long work, a change waits for a later poll. */
    public void poll(Executor window, BooleanSupplier designerIsBusy) {
        if (polling || designerIsBusy.getAsBoolean()) {
            return;
        }
        seen.keySet().removeIf(key -> !workspace.documents().contains(key.document()));
        compared.keySet().retainAll(seen.keySet());
        List<Watch> watches = new ArrayList<>();
        for (Document document : workspace.documents()) {
            for (Link link : kinds.stream()
                    .flatMap(kind -> kind.apply(document).stream())
                    .toList()) {
                watches.add(new Watch(
                        new Key(document, link.id()), link, document.preset(), document.saved(), isInFront(document)));
            }
        }
        polling = true;
        background.execute(() -> {
            List<Change> changes = new ArrayList<>();
            try {
                Map<Path, String> stamps = stamps(watches);
                for (Watch watch : watches) {
                    Optional.ofNullable(stamps.get(watch.link().file()))
                            .ifPresent(stamp -> look(watch, stamp, changes));
                }
            } finally {
                window.execute(() -> respond(changes, designerIsBusy));
            }
        });
    }

    /** Looking through a whole project is slow, so folders then rest, and take no more than a twentieth of the time. */
    private Map<Path, String> stamps(List<Watch> watches) {
        long start = System.nanoTime();
        boolean due = start - foldersDue >= 0;
        Map<Path, String> stamps = new HashMap<>();
        watches.stream()
                .map(watch -> watch.link().file())
                .filter(file -> due || !Files.isDirectory(file))
                .forEach(file -> stamps.computeIfAbsent(file, FileStamp::of));
        if (due) {
            foldersDue = start + 20 * (System.nanoTime() - start);
        }
        return stamps;
    }

    private void look(Watch watch, String stamp, List<Change> changes) {
        // An editor saves in several steps, so the file must first hold still for one poll.
        if (stamp.equals(seen.put(watch.key(), stamp)) && !stamp.equals(compared.put(watch.key(), stamp))) {
            watch.link().compare().get().ifPresent(response -> changes.add(new Change(watch, response)));
        }
    }

    private void respond(List<Change> changes, BooleanSupplier designerIsBusy) {
        try {
            for (Change change : changes) {
                if (isCurrent(change.watch()) && !designerIsBusy.getAsBoolean()) {
                    change.response().run();
                } else {
                    compared.remove(change.watch().key());
                }
            }
        } finally {
            polling = false;
        }
    }

    private boolean isCurrent(Watch watch) {
        Document document = watch.key().document();
        return workspace.documents().contains(document)
                && isInFront(document) == watch.inFront()
                && document.preset().equals(watch.preset())
                && document.saved().equals(watch.saved());
    }

    private boolean isInFront(Document document) {
        return workspace.active().equals(Optional.of(document));
    }
}
