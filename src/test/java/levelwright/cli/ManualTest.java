package levelwright.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.analysis.SearchVariable;
import levelwright.analysis.solve.SearchBudget;
import levelwright.analysis.solve.Solution;
import levelwright.analysis.solve.SolveRequest;
import levelwright.analysis.solve.Solver;
import levelwright.core.ProgressMonitor;
import levelwright.core.Rational;
import levelwright.core.io.TextFile;
import levelwright.formula.syntax.Builtin;
import levelwright.games.GameFilesTest;
import levelwright.preset.Check;
import levelwright.preset.Preset;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.Target;
import levelwright.rulesets.rpgmaker.TestProject;
import levelwright.table.CellReference;
import levelwright.ui.help.ManualContents;
import levelwright.workbook.ManyRunsTest;
import levelwright.workbook.TestWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The manual is held to the program. */
class ManualTest {
    private static final List<String> FOR_DEVELOPERS = List.of("install", "architecture", "performance");
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|(\\S+)");
    private static final Pattern COMMAND =
            Pattern.compile(" {4,}(?:levelwright|java -jar \\S+) ([a-z]+ ?[^#]*)(?:# exits (\\d))?");

    @TempDir
    Path folder;

    static Stream<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(
                    Stream.of(Path.of("README.md")),
                    docs.filter(page -> page.toString().endsWith(".md")).sorted())
                    .toList()
                    .stream();
        }
    }

    static Stream<Path> pagesWithCommands() throws IOException {
        return pages().filter(page -> TextFile.read(page)
                .lines()
                .anyMatch(line -> COMMAND.matcher(line).matches()));
    }

    @ParameterizedTest
    @MethodSource("pagesWithCommands")
    void itsCommandLinesRunInOrder(Path page) throws IOException {
        Files.writeString(folder.resolve("my_xp.nss"), GameFilesTest.SCRIPT);
        Files.writeString(folder.resolve("xptable.2da"), GameFilesTest.xpTable());
        GameFilesTest.module().writeArchive(folder.resolve("mine.mod"));
        Files.writeString(
                folder.resolve("Ja2_Options.INI"), "[Strategic Assignment Settings]\nTRAINING_RATE_DIVISOR = 1000\n");
        Files.writeString(
                folder.resolve("MercProfiles.xml"),
                "<MERCPROFILES><PROFILE><uiIndex>1</uiIndex><zNickname>Ira</zNickname><bMedical>40</bMedical></PROFILE></MERCPROFILES>");
        Files.writeString(folder.resolve("rows.csv"), "name,cr,count\nRats,2,12\n");
        Files.writeString(
                Files.createDirectory(folder.resolve("foes")).resolve("Heron.json"), "{\"hp\": 40, \"exp\": 15}");
        Files.writeString(folder.resolve("playtest.csv"), "level,hours\n10,16.5\n20,60\n");
        TestProject.copy("lantern-pass", folder.resolve("game"));
        ManyRunsTest.fight().write(folder.resolve("fight.xlsx"));
        TestWorkbook.levels().write(folder.resolve("ours.xlsx"));
        TestWorkbook.levels().rows("A1", "Base XP|120").write(folder.resolve("theirs.xlsx"));
        for (String line : Files.readAllLines(page)) {
            Matcher command = COMMAND.matcher(line);
            if (command.matches()) {
                CommandRun run = CommandRun.of(WORD.matcher(command.group(1))
                        .results()
                        .map(word -> Objects.requireNonNullElse(word.group(1), word.group(2)))
                        .map(word -> word.matches("(?i)\\./\\w+|[\\w-]+\\.(json|csv|xlsx|html|png|nss|2da|mod|ini|xml)")
                                ? folder.resolve(word).toString()
                                : word)
                        .toArray(String[]::new));
                assertThat(run.status())
                        .as("%s%n%s", line, run.err())
                        .isEqualTo(command.group(2) == null ? 0 : Integer.parseInt(command.group(2)));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void itsLinksTheirHeadingsAndItsPicturesExist(Path page) {
        assertThat(Pattern.compile("]\\(([^):#]+)[#)]")
                        .matcher(TextFile.read(page))
                        .results()
                        .map(link -> page.resolveSibling(link.group(1))))
                .allMatch(Files::exists);
        assertThat(Pattern.compile("]\\(([^):#]*)#([^)]+)\\)")
                        .matcher(TextFile.read(page))
                        .results())
                .allSatisfy(
                        link -> assertThat(anchors(link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1))))
                                .contains(link.group(2)));
    }

    private static Stream<String> anchors(Path page) {
        return TextFile.read(page)
                .lines()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .strip()
                        .replace(' ', '-'));
    }

    @Test
    void theServerExamplesAnswerIsTheOneThatTheSolverGives() {
        Preset start = Fixtures.LIBRARY.shipped("simple-xp-default");
        Settings settings = start.settings().assign(List.of("member-weight=25", "max-party-level-gap=3"));
        List<SearchVariable> variables = Stream.of("encounters-per-level", "encounter-increase", "cr-penalty")
                .map(path -> SearchVariable.named(path, settings))
                .toList();
        Check carry = Check.bounds("", "power-levelling[*,*]", Optional.empty(), Optional.of(Rational.of(5, 4)));
        Solution solution = new Solver(
                        new SolveRequest(
                                settings,
                                variables,
                                List.of(new Target(new CellReference("pacing", 20, "total_hours"), 150)),
                                Stream.concat(start.checks().stream(), Stream.of(carry))
                                        .toList(),
                                SolveRequest.USUAL_TOLERANCE),
                        SearchBudget.THOROUGH,
                        ProgressMonitor.NONE)
                .solve(early -> {});
        List<String> to = solution.moves().stream()
                .map(move -> move.variable().show(move.to()))
                .toList();
        assertThat(TextFile.read(Path.of("docs", "server.md")).replace('\n', ' '))
                .contains(to.get(0) + " encounters, a growth in fights of " + to.get(1) + " and a penalty of "
                        + to.get(2));
    }

    @Test
    void theClassExamplesGapIsTheFirstScreens() {
        double gap = Fixtures.number(new Evaluator(Fixtures.LIBRARY.first().settings()), "class-gap[20,gap]");
        assertThat(TextFile.read(Path.of("docs", "balance-classes.md")))
                .contains("The Survivor takes " + Math.round(gap) + "% longer to level 20 than the Wizard");
    }

    @Test
    void theReadmeListsEveryPageAndTheWindowAllButThoseForDevelopers() throws IOException {
        List<String> names =
                pages().skip(1).map(page -> page.getFileName().toString()).toList();
        assertThat(TextFile.read(Path.of("README.md"))).contains(names);
        assertThat(Stream.concat(ManualContents.PAGES.stream(), FOR_DEVELOPERS.stream()))
                .map(page -> page + ".md")
                .containsExactlyInAnyOrderElementsOf(names);
        assertThat(ManualContents.PAGES)
                .map(ManualTest::text)
                .allSatisfy(text -> assertThat(text)
                        .as("the window could not follow this link")
                        .doesNotContain(FOR_DEVELOPERS.stream()
                                .map(page -> "(" + page + ".md")
                                .toList()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pacing",
                "balance-classes",
                "workbooks",
                "game-data",
                "rpg-maker",
                "simulations",
                "server",
                "sharing"
            })
    void aJobsPageIsOnTheFirstPageAndHasAPictureStepsAndAnExample(String job) {
        assertThat(text(ManualContents.FIRST_PAGE)).contains("(" + job + ".md)");
        assertThat(text(job).lines().skip(2).findFirst().orElseThrow()).containsIgnoringCase("you get ");
        assertThat(text(job)).containsSubsequence(".png)", "## Steps\n\n1. ", "## An example");
    }

    @Test
    void everySectionThatTheWindowOpensExists() throws IOException {
        Pattern section = Pattern.compile("\"([a-z-]+)#([a-z-]+)\"");
        try (Stream<Path> sources = Files.walk(Path.of("src", "main", "java", "levelwright", "ui"))) {
            assertThat(sources.filter(Files::isRegularFile)
                            .map(TextFile::read)
                            .flatMap(source -> section.matcher(source).results()))
                    .hasSizeGreaterThan(5)
                    .allSatisfy(link -> assertThat(anchors(Path.of("docs", link.group(1) + ".md")))
                            .contains(link.group(2)));
        }
    }

    @Test
    void everyPictureIsOnAPage() throws IOException {
        String all = pages().map(TextFile::read).collect(joining());
        try (Stream<Path> files = Files.list(Path.of("docs"))) {
            assertThat(all)
                    .contains(files.map(file -> file.getFileName().toString())
                            .filter(name -> name.endsWith(".png"))
                            .map(name -> "(" + name + ")")
                            .toList());
        }
    }

    @ParameterizedTest
    @CsvSource({"21, 10", "94, 0", "23, 24"})
    void thePacingExamplesHoursAreThePrograms(int encounters, int increase) {
        Evaluator evaluator = new Evaluator(Fixtures.LIBRARY
                .shipped("simple-xp-default")
                .settings()
                .assign(List.of("encounters-per-level=" + encounters, "encounter-increase=" + increase)));
        String hours = Stream.of(10, 20, 40)
                .map(level -> String.format(
                        Locale.ROOT, "%.1f", Fixtures.number(evaluator, "pacing[" + level + ",total_hours]")))
                .collect(joining(" | "));
        assertThat(text("pacing")).contains("| " + encounters + " | " + increase + " | " + hours + " |");
    }

    @Test
    void theServerExamplesAwardsAreThePrograms() {
        Settings settings =
                Fixtures.settings("simple-xp", "encounters-per-level=94", "encounter-increase=47", "member-weight=25");
        Evaluator wide = new Evaluator(settings.assign(List.of("cr-penalty=44", "max-party-level-gap=3")));
        Evaluator strict = new Evaluator(settings.assign(List.of("cr-penalty=32", "max-party-level-gap=1")));
        assertThat(text("server").replaceAll("\\s+", " "))
                .contains(
                        "Now it pays " + Math.round(Fixtures.number(wide, "awards[10,CR 14]")) + " XP against "
                                + Math.round(Fixtures.number(wide, "awards[10,CR 10]")),
                        "CR 14 pays " + Math.round(Fixtures.number(strict, "awards[10,CR 14]")) + " XP");
    }

    @Test
    void theSharingExampleQuotesRealPatchNotes() {
        String example = text("sharing").split("## An example", -1)[1].split("## ", -1)[0];
        assertThat(CommandRun.of("compare", "simple-xp-default", "simple-xp-persistent-world", "--notes")
                        .out())
                .contains(example.lines().filter(line -> line.startsWith("- ")).toList());
    }

    @ParameterizedTest
    @CsvSource({
        "xp-and-classes-default, awards, balance-classes",
        "xp-and-classes-default, xp-per-hour, xp-and-classes",
        "xp-and-classes-default, combat, classes",
        "xp-and-classes-default, roster, server",
        "simple-xp-default, pacing, pacing",
        "simple-xp-default, party, simple-xp",
        "simple-xp-default, hunting, server",
        "learn-by-doing-medic, growth, learn-by-doing",
        "skill-check-etheria, pacing, skill-check",
        "custom-blank, curve, own-formulas",
        "custom-bestiary, monsters, game-data",
        "rpg-maker-lantern-pass, enemies, rpg-maker",
        "workbook-example, Levelling, workbooks"
    })
    void f1ChoosesItsPageByRulesetAndView(String preset, String view, String page) {
        assertThat(ManualContents.pageFor(Fixtures.LIBRARY.shipped(preset).settings(), view))
                .isEqualTo(page);
    }

    @Test
    void everyCommandHasAnExampleAndNoExampleEscapesBeingRun() {
        List<String> examples = ManualContents.PAGES.stream()
                .map(ManualTest::text)
                .flatMap(String::lines)
                .filter(line -> line.matches(".*\\blevelwright(\\.jar)? [a-z-].*"))
                .toList();
        assertThat(examples).allMatch(line -> COMMAND.matcher(line).matches());
        assertThat(examples).map(line -> line.strip().split(" ", -1)[1]).containsAll(commandNames());
    }

    private static List<String> commandNames() {
        return Pattern.compile("(?m)^  ([a-z]+)  ")
                .matcher(CommandRun.of("--help").out())
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    private static String text(String page) {
        return TextFile.read(Path.of("docs", page + ".md"));
    }

    @Test
    void everyFunctionAndEveryOptionIsInIt() throws IOException {
        assertThat(TextFile.read(Path.of("docs", "formulas.md")))
                .contains(Stream.of(Builtin.values())
                        .map(function -> "`" + function.word())
                        .toList());
        String commands = TextFile.read(Path.of("docs", "command-line.md"));
        assertThat(commandNames())
                .contains("solve", "export")
                .allSatisfy(name -> assertThat(commands)
                        .contains("`" + name)
                        .contains(Pattern.compile("--[a-z-]+")
                                .matcher(CommandRun.of(name, "--help").out())
                                .results()
                                .map(MatchResult::group)
                                .toList()));
    }
}
