package levelwright.ui.help;

import java.util.List;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.DataTables;
import levelwright.ruleset.source.SourceProject;
import levelwright.ui.document.Document;
import levelwright.ui.document.SimulationEdits;

/**
 * The pages of the manual, and which of them explains what is on screen. A page is named after its file in {@code docs}.
 * The pages for developers are left out.
 */
public final class ManualContents {
    public static final String FIRST_PAGE = "start";

    /** The pages by job, by game, and for looking things up. */
    static final List<List<String>> SECTIONS = List.of(
            List.of(
                    FIRST_PAGE,
                    "pacing",
                    "balance-classes",
                    "workbooks",
                    "game-data",
                    "rpg-maker",
                    "simulations",
                    "server",
                    "sharing"),
            List.of("xp-and-classes", "simple-xp", "classes", "learn-by-doing", "skill-check", "own-formulas"),
            List.of(
                    "window",
                    "tuning",
                    "formulas",
                    "simulation-reference",
                    "workbook-reference",
                    "workbook-functions",
                    "rpg-maker-reference",
                    "data-files",
                    "importing",
                    "nwn-server",
                    "game-files",
                    "keeping-work",
                    "command-line",
                    "files",
                    "changelog",
                    "licences"));

    public static final List<String> PAGES =
            SECTIONS.stream().flatMap(List::stream).toList();

    private ManualContents() {}

    /** The page that F1 opens. */
    static String pageFor(Document document) {
        if (document.viewModel().sideBySide().isOpen()) {
            return "sharing";
        }
        if (document.viewModel()
                .editedList()
                .map(list -> SimulationEdits.isList(document, list))
                .orElse(SimulationEdits.of(document).inSight() >= 0)) {
            return "simulations";
        }
        return document.viewModel().editedList().isPresent()
                ? "window#editing-a-table"
                : pageFor(document.settings(), document.viewModel().view().id());
    }

    /** A page's name, which may end in {@code #} and the anchor of one of its headings. */
    public static String pageFor(Settings settings, String view) {
        String ruleset = settings.ruleset().id();
        if (DataTables.of(settings.ruleset()).find(settings.values(), view).isPresent()
                && !SourceProject.hasTable(settings, view)) {
            return "game-data";
        }
        if (view.equals("cells-not-live")) {
            return "workbook-reference";
        }
        String page = switch (ruleset) {
            case "custom" -> "own-formulas";
            case "workbook" -> "workbooks";
            case "xp-and-classes", "simple-xp", "classes" -> sharedViewsPage(ruleset, view);
            default -> ruleset;
        };
        return PAGES.contains(page) ? page : FIRST_PAGE;
    }

    /** Three rulesets share these views, which another page explains better than the ruleset's own. In any other, the same id means something else. */
    private static String sharedViewsPage(String ruleset, String view) {
        return switch (view) {
            case "awards", "pacing" -> ruleset.equals("simple-xp") ? "pacing" : "balance-classes";
            case "hunting", "area-xp", "areas", "roster", "roster-fit" -> "server";
            case "engine-awards", "engine-difference", "creatures" -> "game-files";
            case "class-gap" -> "balance-classes";
            case "combat", "attributes", "growth", "builds" -> "classes";
            case "references", "dmg-awards", "party", "party-size", "equivalence", "power-levelling", "campaign" ->
                "simple-xp";
            default -> ruleset;
        };
    }
}
