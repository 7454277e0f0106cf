package levelwright.files.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import levelwright.files.formats.GameProjects;
import levelwright.files.formats.engines.UnityFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineFormatsTest {
    private static final String HEADER = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";
    private static final String SCRIPT = "a".repeat(32);
    private static final String OTHER = "b".repeat(32);
    private static final String RESOURCE =
            "[gd_resource type=\"Resource\" format=3]\n[ext_resource type=\"Script\" path=\"res://foe.gd\" id=\"1\"]\n[resource]\nscript = ExtResource(\"1\")\n";

    @TempDir
    private Path project;

    private static String behaviour(String id, String fields) {
        return "--- !u!114 &" + id + "\nMonoBehaviour:\n  m_Enabled: 1\n  m_Script: {fileID: 11500000, guid: " + SCRIPT
                + ", type: 3}\n  m_Name: \n" + fields.indent(2);
    }

    private void addToUnity(String name, String guid, String text) throws IOException {
        Files.createDirectories(project.resolve("ProjectSettings"));
        Path folder = Files.createDirectories(project.resolve("Assets/Other"));
        Files.writeString(folder.resolve(name), text);
        Files.writeString(folder.resolve(name + ".meta"), "fileFormatVersion: 2\nguid: " + guid + "\n");
    }

    private TableFile asset(String fields) throws IOException {
        return Formats.saved(project.resolve("Assets/Foes/Rat.asset"), HEADER + behaviour("11400000", fields));
    }

    @Test
    void unitysFieldsHaveTheirInspectorsNamesAndReferencesTheirFiles() throws IOException {
        addToUnity("Foe.cs", SCRIPT, "");
        addToUnity("Quill.asset", OTHER, "");
        TableFile file = asset("<Health>k__BackingField: 40\nm_Armour: 2\ndrop: {fileID: 11400000, guid: " + OTHER
                + ",\n  type: 2}\nicon: {fileID: 0}\nsay: 'It''s\n  me'\ncry: \"\\u00C9\\\n  h\"\ntale: one\n  two");
        assertThat(Formats.cells(file))
                .isEqualTo("file Health Armour drop icon say cry tale|Rat 40 2 Quill _ It's me Éh one two");
        assertThat(file.sheets().get(0).name()).isEqualTo("Foe");
        assertThat(Formats.patched(file, "Rat/tale=a: b")).endsWith("  tale: \"a: b\"\n");
        assertThatThrownBy(() -> Formats.patched(file, "Rat/drop=Fang")).hasMessageContaining("reference");
    }

    @Test
    void theScriptSaysWhatIsAListOfHexDigitsAndWhatTakesDecimals() throws IOException {
        addToUnity(
                "Foe.cs",
                SCRIPT,
                "class Foe : Creature { [SerializeField] int[] xp; public bool[] on; public int gold; void F() { float gold = 1; } }");
        addToUnity("Creature.cs", OTHER, "class Creature { public List<int> one; public float pace = 1f; }");
        TableFile file = asset("xp: 1e000000feffffff\none: 64000000\non: 0100\ngold: 64000000\npace: 2");
        assertThat(Formats.cells(file))
                .isEqualTo("file gold pace xp_0 xp_1 one_0 on_0 on_1|Rat 64000000 2 30 -2 100 1 0");
        assertThat(Formats.patched(file, "Rat/xp_0=300", "Rat/one_0=-1", "Rat/pace=2.5"))
                .endsWith("xp: 2c010000feffffff\n  one: ffffffff\n  on: 0100\n  gold: 64000000\n  pace: 2.5\n");
        assertThatThrownBy(() -> Formats.patched(file, "Rat/on_0=256")).hasMessageContaining("does not fit");
    }

    @Test
    void withoutTheScriptAListOfHexDigitsIsNamedAsAGuess() throws IOException {
        TableFile file = asset("xp: 0a00000014000000\ngold: 64000000");
        assertThat(Formats.cells(file)).isEqualTo("file gold xp_0 xp_1|Rat 64000000 10 20");
        assertThat(Formats.notes(file)).contains("`xp`, `gold`");
    }

    @Test
    void aVariantShowsItsBasesValuesUnderItsOwnOverrides() throws IOException {
        addToUnity("Foe.cs", SCRIPT, "class Foe { public int[] xp; }");
        addToUnity(
                "Base.prefab",
                OTHER,
                HEADER + "--- !u!1 &1\nGameObject:\n  m_Name: Base\n--- !u!54 &2\nRigidbody:\n  m_Mass: 1\n"
                        + behaviour("7", "life: 10\nexp: 3\nxp: 0100000002000000"));
        String override = "    - target: {fileID: 7, guid: " + OTHER
                + ", type: 3}\n      propertyPath: %s\n      value: %s\n      objectReference: {fileID: 0}\n";
        String text = HEADER
                + "--- !u!1001 &5\nPrefabInstance:\n  m_Modification:\n    m_TransformParent: {fileID: 0}\n    m_Modifications:\n"
                + override.formatted("life", 50) + override.formatted("xp.Array.data[1]", 8)
                + "  m_SourcePrefab: {fileID: 100100000, guid: " + OTHER + ", type: 3}\n";
        TableFile variant = Formats.saved(project.resolve("Assets/Big.prefab"), text);
        assertThat(Formats.cells(variant)).isEqualTo("file Foe_life Foe_exp Foe_xp_0 Foe_xp_1|Big 50 3 1 8");
        assertThat(Formats.patched(variant, "Big/Foe_life=60")).isEqualTo(text.replace("value: 50", "value: 60"));
        assertThat(Formats.patched(variant, "Big/Foe_exp=4", "Big/Foe_xp_0=9"))
                .isEqualTo(text.replace(
                        "  m_SourcePrefab",
                        override.formatted("exp", 4) + override.formatted("xp.Array.data[0]", 9) + "  m_SourcePrefab"));
        assertThat(Formats.notes(Formats.at(project.resolve("Assets/Other/Base.prefab"))))
                .contains("`Rigidbody`");
        GameProjects projects = new GameProjects();
        Formats.damage(text, 300, damaged -> new UnityFormat().tree(damaged, variant.path(), projects));
    }

    @Test
    void aManagedReferenceStandsWhereItIsUsed() throws IOException {
        TableFile file = asset(
                "effects:\n- rid: 1000\n- rid: -2\nreferences:\n  version: 2\n  RefIds:\n  - rid: -2\n    type: {class: , ns: , asm: }\n  - rid: 1000\n    type: {class: Burn, ns: , asm: Game}\n    data:\n      damage: 4");
        assertThat(Formats.cells(file)).isEqualTo("file effects_1 effects_0_class effects_0_damage|Rat _ Burn 4");
        assertThat(Formats.patched(file, "Rat/effects_0_damage=5")).endsWith("damage: 5\n");
    }

    @ParameterizedTest
    @CsvSource({"a.asset,Force Text", "a.res,.tres", "a.uasset,Export as CSV"})
    void aBinaryFileIsNamedWithTheWayOut(String name, String advice) {
        assertThatThrownBy(() ->
                        TableFile.of(Path.of(name), new byte[] {0, 0, 0, 0, 0, 0, 0, 22, 9, 0, 5}, Optional.empty()))
                .hasMessageContaining(advice);
    }

    @Test
    void godotsDefaultsComeFromTheScriptAndGetALineWhenTheyChange() throws IOException {
        Files.writeString(project.resolve("project.godot"), "");
        Files.writeString(project.resolve("base.gd"), """
                class_name Creature extends Resource
                enum Size {SMALL, BIG = 5, HUGE}
                @export_group("Stats")
                @export var life := 10 # why
                @export_range(0, 9)
                var pace: float = 2
                # @export var gone := 1
                @export var size: = Size.HUGE
                """);
        Files.writeString(project.resolve("foe.gd"), """
                extends Creature
                @export var title: String = "a # b"
                @export var boss: bool:
                	set(value): boss = value
                @export var gold := 2 * 3
                @export var luck: int
                @export var exp: int
                func _init(own = 7):
                	luck = own
                """);
        String text = RESOURCE + "exp = 4\n";
        TableFile file = Formats.saved(project.resolve("foes/rat.tres"), text);
        assertThat(Formats.cells(file)).isEqualTo("file life pace size title boss exp|rat 10 2 6 a # b false 4");
        assertThat(file.sheets().get(0).name()).isEqualTo("Creature");
        assertThat(Formats.patched(file)).isEqualTo(text);
        assertThat(Formats.patched(file, "rat/life=12", "rat/pace=3", "rat/exp=5", "rat/title=c"))
                .isEqualTo(RESOURCE + "exp = 5\nlife = 12\npace = 3.0\ntitle = \"c\"\n");
        Formats.damage(Files.readString(project.resolve("base.gd")), 100, damaged -> {
            try {
                Files.writeString(project.resolve("base.gd"), damaged);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            Formats.at(file.path());
        });
    }

    @Test
    void godot3AndCSharpScriptsGiveDefaultsToo() throws IOException {
        Files.writeString(
                project.resolve("foe.gd"),
                "extends Resource\nexport(int, 0, 9) var life = 3 setget set_life\nexport(float) var pace\n");
        Files.writeString(
                project.resolve("Foe.cs"),
                "public partial class Foe : Resource {\n  [Export] public int Life { get; set; } = 3;\n  [Export]\n  public float Pace = 1.5f;\n}");
        String old =
                "[gd_resource type=\"Resource\" format=2]\n[ext_resource path=\"res://foe.gd\" type=\"Script\" id=1]\n[ext_resource path=\"res://rat.png\" id=2]\n[resource]\nscript = ExtResource( 1 )\nicon = ExtResource( 2 )\nxp = PoolIntArray( 5 )\nat = Vector2( 1, 2 )\n";
        assertThat(Formats.cells(Formats.saved(project.resolve("a.tres"), old)))
                .isEqualTo("file life pace icon xp_0 at_x at_y|a 3 0 rat 5 1 2");
        assertThat(Formats.cells(Formats.saved(
                        project.resolve("b.tres"),
                        RESOURCE.replace("foe.gd", "Foe.cs") + "d = Dictionary[StringName, int]({\n&\"k\": 1\n})\n")))
                .isEqualTo("file Life Pace d_k|b 3 1.5 1");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void nothingOutsideTheProjectIsRead(@TempDir Path outside) throws IOException {
        Path script = Files.writeString(outside.resolve("foe.gd"), "@export var life := 10\n");
        Files.createSymbolicLink(project.resolve("foe.gd"), script);
        for (String path : List.of("foe.gd", project.relativize(script).toString())) {
            TableFile file = Formats.saved(project.resolve("rat.tres"), RESOURCE.replace("foe.gd", path) + "exp = 4\n");
            assertThat(Formats.cells(file)).isEqualTo("file exp|rat 4");
            assertThat(Formats.notes(file)).contains("script was not found");
        }
        addToUnity("Foe.cs", SCRIPT, "");
        Files.writeString(outside.resolve("Quill.asset.meta"), "guid: " + OTHER);
        Files.createSymbolicLink(project.resolve("Assets/Linked"), outside);
        assertThat(Formats.cells(asset("n: 1\ndrop: {fileID: 1, guid: " + OTHER + "}")))
                .endsWith(OTHER);
    }

    @Test
    void aSubResourceThatIsUsedTwiceIsNotWritten() {
        TableFile file = DataImportTest.file(
                "a.tres",
                "[gd_resource]\n[sub_resource id=\"s\"]\nn = 1\n[resource]\na = SubResource(\"s\")\nb = SubResource(\"s\")\n");
        assertThat(Formats.cells(file)).isEqualTo("file a_n b_n|a 1 1");
        assertThatThrownBy(() -> Formats.patched(file, "a/a_n=2")).hasMessageContaining("several places");
    }
}
