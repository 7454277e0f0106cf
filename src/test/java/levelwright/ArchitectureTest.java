package levelwright;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("levelwright");

    @ParameterizedTest
    @CsvSource({
        "model, model",
        "rulesets, rulesets model",
        "analysis, analysis model",
        "files, files model",
        "games, games model files rulesets",
        "charts, charts model",
        "reports, reports model analysis files charts",
        "cli, cli model analysis files charts reports",
        "ui, ui model analysis files charts reports"
    })
    void aPackageUsesOnlyThoseBelowIt(String own, String allowed) {
        List<String> names = List.of(allowed.split(" "));
        noClasses()
                .that()
                .resideInAPackage("levelwright." + own + "..")
                .should()
                .dependOnClassesThat(com.tngtech.archunit.base.DescribedPredicate.describe(
                        "are outside " + names,
                        used -> used.getPackageName().startsWith("levelwright")
                                && names.stream()
                                        .noneMatch(name -> used.getPackageName().startsWith("levelwright." + name))))
                .check(CODE);
    }

    @Test
    void theModelAndTheRulesetsNeedOnlyTheJdk() {
        classes()
                .that()
                .resideInAnyPackage("levelwright.model..", "levelwright.rulesets..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("levelwright..", "java..", "org.jspecify..")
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
    void theWindowsStateNeedsNoWindow() {
        noClasses()
                .that()
                .resideInAPackage("levelwright.ui.state..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx.scene..", "javafx.stage..")
                .check(CODE);
    }

    @Test
    void rulesetsAreStrangersAndTheWindowsPartsHaveNoCycle() {
        slices().matching("levelwright.rulesets.(*)..")
                .should()
                .notDependOnEachOther()
                .check(CODE);
        slices().matching("levelwright.ui.(*)..").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void aGamesArithmeticKnowsNoTablesOrParameters() {
        noClasses()
                .that()
                .resideInAPackage("levelwright.rulesets.*.game")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("levelwright\\.model\\.(?!Rational$).*")
                .check(CODE);
    }
}
