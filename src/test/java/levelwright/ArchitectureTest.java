package levelwright;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.properties.HasName;
import com.tngtech.archunit.core.domain.properties.HasOwner;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.core.Rational;
import levelwright.simulation.Band;
import levelwright.simulation.RandomStreams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the dependencies between packages that docs/architecture.md describes. */
class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("levelwright");

    private static final String MODEL = "core style parameter table chart ruleset preset";

    /** A name stands for that package alone, and a name ending in ".." for its subpackages too. */
    @ParameterizedTest
    @CsvSource({
        "core.., core",
        "parameter, core",
        "style, core",
        "table, core style",
        "chart.., core style parameter table chart",
        "formula.., core simulation workbook workbook.calc formula..",
        "workbook.., core style simulation workbook..",
        "simulation, core table chart",
        "rpgmaker.formula, core",
        "rpgmaker.data, core rpgmaker.formula",
        "rpgmaker.battle, core simulation rpgmaker.formula rpgmaker.data",
        "rpgmaker.journey, core simulation rpgmaker.formula rpgmaker.data rpgmaker.battle",
        "rpgmaker.io, core core.io table files.data rpgmaker.formula rpgmaker.data",
        "ruleset.., core parameter table chart ruleset..",
        "preset.., core.io ruleset.. " + MODEL,
        "rulesets.., core core.io style parameter table chart formula.. workbook.. rpgmaker.. simulation ruleset.. rulesets..",
        "analysis.., analysis.. ruleset.. " + MODEL,
        "files.., core.io workbook.. preset.io ruleset.. files " + MODEL,
        "games.., core.io files games.. ruleset.. rulesets.. " + MODEL,
        "reports, core.io chart.render ruleset.. preset.io analysis.. files " + MODEL,
        "cli.., cli.. core.io chart.render ruleset.. preset.io analysis.. files.. games reports " + MODEL,
        "ui.., ui.. core.io chart.render ruleset.. preset.io analysis.. files.. games reports " + MODEL
    })
    void aPackageUsesOnlyThoseBelowIt(String own, String allowed) {
        String[] packages =
                Stream.of(allowed.split(" ")).map(name -> "levelwright." + name).toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage("levelwright." + own)
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(packages)
                        .or(resideInAPackage("levelwright." + own))
                        .or(resideOutsideOfPackage("levelwright..")))
                .check(CODE);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("levelwright.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void noPackageGrowsPastTwentyFiles() {
        Map<String, Long> files = CODE.stream()
                .filter(type -> type.isTopLevelClass()
                        && !isCaseOfSealedType(type)
                        && !type.getSimpleName().equals("package-info"))
                .collect(Collectors.groupingBy(type -> type.getPackageName(), Collectors.counting()));
        assertThat(files).allSatisfy((name, count) -> assertThat(count).as(name).isLessThanOrEqualTo(20));
    }

    @Test
    void theModelAndTheRulesetsNeedOnlyTheJdkAndMathematics() {
        classes()
                .that()
                .resideInAnyPackage(Stream.of((MODEL + " formula.. simulation ruleset.. rulesets..").split(" "))
                        .map(name -> "levelwright." + name)
                        .toArray(String[]::new))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("levelwright..", "java..", "org.jspecify..", "org.apache.commons.math3.special")
                .check(CODE);
    }

    @Test
    void onlyTheWindowUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("levelwright.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(CODE);
    }

    @Test
    void documentsSessionsAndActionsNeedNoWindow() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "levelwright.ui.prompt",
                        "levelwright.ui.task",
                        "levelwright.ui.document",
                        "levelwright.ui.session",
                        "levelwright.ui.actions")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx.scene..", "javafx.stage..")
                .check(CODE);
    }

    @Test
    void onlyTheCombinedRulesetBuildsOnOthers() {
        slices().matching("levelwright.rulesets.(*)..")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(
                        resideInAPackage("..xpandclasses.."), resideInAnyPackage("..simplexp..", "..classes.."))
                // A builder's award formula is one of the preset's own.
                .ignoreDependency(resideInAPackage("..simplexp.award"), resideInAPackage("..custom.."))
                // A project's tables are data tables, whose columns the preset's formulas may replace.
                .ignoreDependency(resideInAPackage("..rpgmaker.."), resideInAPackage("..custom.."))
                .check(CODE);
    }

    @Test
    void aGamesArithmeticKnowsNoTablesOrParameters() {
        classes()
                .that()
                .resideInAPackage("levelwright.rulesets.*.game..")
                .should()
                .onlyDependOnClassesThat(resideInAPackage("levelwright.rulesets.*.game..")
                        .or(equivalentTo(Rational.class))
                        .or(equivalentTo(RandomStreams.class))
                        .or(equivalentTo(Band.class))
                        .or(resideOutsideOfPackage("levelwright..")))
                .check(CODE);
    }

    /** These must share their sealed type's package, so they count as one file with it. */
    private static boolean isCaseOfSealedType(JavaClass type) {
        return Stream.concat(type.getRawSuperclass().stream(), type.getRawInterfaces().stream())
                .anyMatch(parent -> parent.reflect().isSealed());
    }

    @Test
    void noFieldJoinsTheNumbersOfAPastedColumn() {
        noClasses()
                .that()
                .doNotHaveSimpleName("LineField")
                .should()
                .callConstructorWhere(JavaCall.Predicates.target(
                        HasOwner.Predicates.With.owner(HasName.Predicates.name("javafx.scene.control.TextField"))))
                .check(CODE);
    }

    @Test
    void noStreamBorrowsThreadsUnasked() {
        noClasses()
                .should()
                .callMethodWhere(JavaCall.Predicates.target(HasName.Predicates.nameMatching("parallel(Stream)?")))
                .check(CODE);
    }

    @Test
    void onlyTheNamedExecutorsStartThreads() {
        noClasses()
                .that()
                .doNotHaveSimpleName("AppExecutors")
                .and()
                .doNotHaveSimpleName("EventLog")
                .should()
                .callConstructorWhere(JavaCall.Predicates.target(HasOwner.Predicates.With.owner(
                        equivalentTo(Thread.class).or(equivalentTo(java.util.Timer.class)))))
                .check(CODE);
    }
}
