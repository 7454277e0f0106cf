package levelwright.games.nwn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.games.nwn.module.ModuleContents.Remark;

/** Gathers what an import could not take as it stood, into one warning and the details behind it. */
record ImportReport(List<String> problems, List<Remark> remarks) {
    /** So few are told in full. */
    private static final int MAX_TOLD = 2;

    private static final int MAX_NAMED = 3;

    /** One bad thing does not stop the rest. Says whether the step was done. */
    boolean attempt(String place, Runnable step) {
        try {
            step.run();
            return true;
        } catch (BadInputException e) {
            problems.add(e.at(place + " was left out").reason());
            return false;
        }
    }

    /** Everything that bears on the numbers, as one warning or none. */
    Optional<String> warning() {
        List<String> sentences = new ArrayList<>();
        if (problems.size() <= MAX_TOLD) {
            sentences.addAll(problems);
        } else {
            sentences.add(Numbers.fill("{} files or entries could not be used. The first: ", problems.size())
                    + problems.get(0));
        }
        line(Remark.Kind.MISSING_BLUEPRINT, MAX_NAMED).ifPresent(sentences::add);
        line(Remark.Kind.UNKNOWN_FACTION, MAX_NAMED).ifPresent(sentences::add);
        return sentences.isEmpty() ? Optional.empty() : Optional.of(String.join(". ", sentences));
    }

    /** A line for each file and each kind of remark. */
    List<String> details() {
        List<String> lines = new ArrayList<>();
        for (Remark.Kind kind : Remark.Kind.values()) {
            line(kind, Integer.MAX_VALUE).ifPresent(lines::add);
        }
        lines.addAll(problems);
        return lines;
    }

    private Optional<String> line(Remark.Kind kind, int mostNamed) {
        List<String> subjects = remarks.stream()
                .filter(remark -> remark.kind() == kind)
                .map(Remark::subject)
                .toList();
        int count = subjects.size();
        String words = switch (kind) {
            case MISSING_BLUEPRINT ->
                "The module lacks the blueprint of " + Numbers.count(count, "creature", "creatures")
                        + " that encounters list, counted as hostile and at the encounter's CR";
            case UNKNOWN_FACTION ->
                Numbers.count(count, "creature is", "creatures are")
                        + " in an unknown faction, and not counted as hostile";
            case INACTIVE_ENCOUNTER ->
                Numbers.count(count, "encounter is", "encounters are") + " not active, and left out";
            case OUTSIDE_THE_SOURCES ->
                "These are not among the sources that nasher.cfg names, so their scripts and blueprints were not read";
        };
        return count == 0 ? Optional.empty() : Optional.of(words + ": " + Names.brief(subjects, mostNamed));
    }
}
