package levelwright.files.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import levelwright.core.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFormatsTest {
    private static TableFile file(String name, String text) {
        return DataImportTest.file(name, text.replace("¶", "\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
        foes.toml          ~ key title life exp|newt Newt 12 4|heron Heron 1040 15
        foes.ini           ~ key life exp|newt 12 4|heron 40 15
        foes.xml           ~ defName ParentName exp stats_life|Newt Marsh 4 12|Heron Marsh 15 40
        foes.lua           ~ key life exp coins|newt 12 4 ?|heron 40 15 math.random(2, 6)
        foes.json5         ~ name life exp|Newt 12 4|Heron 40 15
        foes.cdb           ~ id exp|Newt 4|Heron 15
        unreal-table.csv   ~ key Title Life Exp|newt Newt 12 4|heron Heron 40 15
        unreal-curve.csv   ~ level hero_might hero_wits|1 4 6|5 9 8|10 16 12
        marker-header.xlsx ~ Title Id Kind Life Exp Pace|蝾螈 1 2 12 4 3|苍鹭 2 5 40 15 6
        type-row.xlsx      ~ name Id Life Exp|蝾螈 1 12 4|苍鹭 2 40 15
        godot/heron.tres   ~ file title life exp speed moves_0_script moves_0_life|heron Heron 40 15 2 move 3
        unity/Heron.asset  ~ file life exp spoils_0 spoils_1|Heron 40 15 aaaabbbbccccddddeeeeffff00001111 bbbbccccddddeeeeffff000011112222
        """)
    void theKnownCasesAreRead(String name, String expected) {
        assertThat(Formats.cells(Formats.at(Formats.CASES.resolve(name)))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '§', textBlock = """
        foes.toml         ~ heron/life=12500    ~ 1_040            ~ 12_500
        foes.toml         ~ newt/title=A "b"    ~ "Newt"           ~ "A \\"b\\""
        foes.ini          ~ heron/exp=9         ~ exp = 15         ~ exp = 9
        foes.xml          ~ Heron/stats_life=9  ~ >40<             ~ >9<
        foes.xml          ~ Newt/stats_life=9   ~ <exp>4</exp>     ~ <exp>4</exp><stats><life>9</life></stats>
        foes.lua          ~ heron/life=-3       ~ life = 40        ~ life = -3
        foes.json5        ~ Heron/exp=9         ~ exp: 15          ~ exp: 9
        foes.cdb          ~ Heron/exp=9         ~ "exp": 15        ~ "exp": 9
        unreal-table.csv  ~ heron/Title=A, b    ~ Heron            ~ "A, b"
        unreal-curve.csv  ~ 5/hero_might=9.5    ~ 4,9,             ~ 4,9.5,
        unreal-curve.csv  ~ 5/hero_might=7      ~ 4,9,             ~ 4,7,
        godot/heron.tres  ~ heron/speed=3       ~ speed = 2.0      ~ speed = 3.0
        godot/heron.tres  ~ heron/moves_0_life=5 ~ life = 3        ~ life = 5
        unity/Otter.asset ~ Otter/traits_wits=8 ~ wits: 3          ~ wits: 8
        """)
    void aWriteChangesOnlyItsValueWithEitherLineEnding(String name, String change, String was, String now)
            throws IOException {
        String text = Files.readString(Formats.CASES.resolve(name)).replace("\r", "");
        for (String own : List.of(text, "\uFEFF" + text.replace("\n", "\r\n"))) {
            assertThat(Formats.patched(file(name, own))).isEqualTo(own);
            assertThat(Formats.patched(file(name, own), change))
                    .isNotEqualTo(own)
                    .isEqualTo(own.replace(was, now));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '§', textBlock = """
        a.toml  ~ [[foe]]¶name='Rat'¶hp=0x1F¶at.x=1e2¶[[foe]]¶name=\"""¶Bat\"""¶hp=+2¶at={x=-0.5} ~ name hp at_x|Rat 31 100|Bat 2 -0.5
        a.txt   ~ [[foe]]¶name="Rat"¶hp=1¶[[foe]]¶name="Bat"¶hp=2 ~ name hp|Rat 1|Bat 2
        a.ini   ~ [rat]¶hp=10;weak¶say="a ; b" ; why¶at=1;2¶[bat]¶hp = 2 # why¶drop=5¶drop=6 ~ key hp say at drop_0 drop_1|rat 10 a ; b 1;2 ? ?|bat 2 ? ? 5 6
        a.json5 ~ /* c */[{name:'R\\'t',hp:0x10,r:.5},{"name":"Bat",hp:+5.,r:1e1}] ~ name hp r|R't 16 0.5|Bat 5 10
        a.lua   ~ local M={}¶M.rat={hp=1,xp=2*3}¶function M.f() if a then M.x={hp=9} end end¶M["bat"]={hp=-2;xp=[[x]]}¶M.rat.hp=7¶return M ~ key hp xp|rat 7 2*3|bat -2 x
        a.lua   ~ --[==[ } ]==] data:extend({{name="r\\97t",dice={2,6}},{name='bat',dice={1,4}}}) ~ name dice_1 dice_2|rat 2 6|bat 1 4
        a.lua   ~ add("rat",{hp=1,f=function() return "end" end}) add("bat",{hp=2}) ~ key hp f|rat 1 function() return "end" end|bat 2 ?
        a.lua   ~ xp = {0, 300, 900} ~ key value|1 0|2 300|3 900
        a.lua   ~ local foe={} foe.hp=1 foe.xp=2 foe.speed=3 foe.loot={{name="a",n=1},{name="b",n=2}} ~ file hp xp speed loot_0_name loot_0_n loot_1_name loot_1_n|a 1 2 3 a 1 b 2
        a.xml   ~ <l><i name="A &amp; B" hp='1'><t><![CDATA[<x>]]></t></i><!-- <i/> --><i name="C" hp="2"><a key="mass" value="5"/></i></l> ~ name hp t mass|A & B 1 <x> ?|C 2 ? 5
        a.xml   ~ <l><i name="A"><d><li>1</li></d></i><i name="B"><d><li>2</li><li>3</li></d></i></l> ~ name d_0 d_1|A 1 ?|B 2 3
        a.cdb   ~ {"sheets":[{"name":"s","columns":[{"name":"k","typeStr":"5:Low,High"}],"lines":[{"id":"a","k":1,"n":2}]},{"name":"s@l","lines":[]}]} ~ id k n|a High 2
        a.csv   ~ ---,Name,Loot¶7,"NSLOCTEXT(""n"", ""k"", ""Rat"")","((Item=""a,b"",Count=2))" ~ key Name Loot_0_Item Loot_0_Count|7 Rat a,b 2
        a.json  ~ [{"Name":"Might","1":4,"5":9},{"Name":"Wits","1":6,"2.5":7}] ~ level Might Wits|1 4 6|2.5 ? 7|5 9 ?
        a.csv   ~ ##,name,at,¶##VAR,,x,y¶,Rat,1,2¶,Bat,3,4 ~ name at_x at_y|Rat 1 2|Bat 3 4
        a.txt   ~ ---\t1\t5¶Might\t4\t9 ~ level Might|1 4|5 9
        a.csv   ~ name,hp¶string,int¶Full name,Hit points¶Rat,1¶Bat,2 ~ name hp|Rat 1|Bat 2
        a.csv   ~ ##var,name,#why,at,¶##var,,,x,y¶##type,string,,Point,¶,Rat,old,1,2¶##,Cat,,0,0¶,Bat,,3,4 ~ name at_x at_y|Rat 1 2|Bat 3 4
        a.csv   ~ ##var#column,##type,,¶name,string,Rat,Bat¶hp,int,1,2 ~ name hp|Rat 1|Bat 2
        """)
    void eachFormatsOwnFormsAreRead(String name, String text, String expected) {
        assertThat(Formats.cells(file(name, text))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '§', textBlock = """
        a.json5 ~ [{name:'a',m:0xFF,t:'x'},{name:'b',m:1}] ~ a/m=171 ~ 0xFF ~ 0xAB
        a.json5 ~ [{name:'a',m:1,t:'x'},{name:'b',m:1}] ~ a/t=it's ~ 'x' ~ "it's"
        a.xml   ~ <l><i name="a" n="1"><t/></i><i name="b" n="2"><t>x</t></i></l> ~ a/t=<&> ~ <t/> ~ <t>&lt;&amp;&gt;</t>
        a.xml   ~ <?xml version="1.0" encoding="iso-8859-1"?><l><i name="a" n="1" t="q"/><i name="b" n="2"/></l> ~ a/t=é ~ "q" ~ "&#233;"
        a.cdb   ~ {"sheets":[{"name":"s","columns":[{"name":"k","typeStr":"5:Low,High"}],"lines":[{"id":"a","k":1,"n":2}]}]} ~ a/k=Low ~ "k":1 ~ "k":0
        a.csv   ~ ---,Loot¶rat,"((Item=""a"",Chance=0.500000))" ~ rat/Loot_0_Chance=1 ~ 0.500000 ~ 1.0
        a.csv   ~ name,hp¶string,int¶Rat,1¶Bat,2 ~ Bat/hp=5 ~ Bat,2 ~ Bat,5
        a.csv   ~ ##var#column,##type,,¶name,string,Rat,Bat¶hp,int,1,2 ~ Bat/hp=5 ~ 1,2 ~ 1,5
        """)
    void aValueKeepsItsFormatsSpelling(String name, String text, String change, String was, String now) {
        assertThat(Formats.patched(file(name, text), change))
                .isEqualTo(text.replace("¶", "\n").replace(was, now));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '§', textBlock = """
        a.csv ~ name,hp¶string,int¶Rat,1¶Bat,2 ~ Left out, as types, labels or comments: row 2
        a.lua ~ t={a={n=1},b={n=2}}¶for k in pairs(t) do t[k].n=0 end ~ not shown: see line 2
        a.lua ~ t={a={n=1},b={n=2}} double(t) ~ code beside the tables was left out
        a.lua ~ t={a={n=1,n=3},b={n=2}} ~ the last counts: `n` in line 1
        a.ini ~ [a]¶n=1¶stray¶[b]¶n=2 ~ lines 3
        a.xml ~ <l><i name="a" ParentName="Far" n="1"/><i name="b" n="2"/></l> ~ not found: `Far`
        a.xml ~ <l><i Name="Base" Abstract="True" n="0"/><i name="a" n="1"/><i name="b" n="2"/></l> ~ pass on their values: `Base`
        """)
    void whatIsLeftOutIsNamed(String name, String text, String note) {
        assertThat(Formats.notes(file(name, text))).contains(note);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '§', textBlock = """
        a.toml  ~ [a]¶n=1¶[a]¶m=2                 ~ line 3: the table `a` is given twice
        a.toml  ~ [a]¶n=1 2                       ~ line 2: this is not valid TOML
        a.json5 ~ [{a:1},¶{a:two}]                ~ line 2: this is not valid JSON5
        a.lua   ~ return {¶{a=1}¶{a=2}}           ~ line 3: this is not valid Lua
        a.lua   ~ print("hello")                  ~ holds only code
        a.xml   ~ <l>¶<i></l>                     ~ `</l>` closes `<i>` of line 2
        a.xml   ~ <l><i Name="a" ParentName="a"/></l> ~ inherits from itself
        a.csv   ~ ---,hp¶rat,1,500                ~ cell C2: this cell has no header
        a.tscn  ~ [gd_scene format=3]             ~ this is a Godot scene
        a.asset ~ version https://git-lfs         ~ git lfs pull
        a.ron   ~ Foe(¶  life: 12¶  exp: 4¶)      ~ does not know this text's format
        a.txt   ~ foe {¶ life 12¶}¶foe {¶ life 4¶} ~ does not know this text's format
        a.ron   ~ [¶Foe(life: 12, exp: 4),¶Foe(life: 9, exp: 1)] ~ does not know this text's format
        a.cfg   ~ [unit]¶ id=newt¶ {MACRO}¶[/unit] ~ does not know this text's format
        """)
    void aRefusalNamesThePlaceAndTheCause(String name, String text, String cause) {
        assertThatThrownBy(() -> file(name, text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void codeIsNeverOverwritten() {
        assertThatThrownBy(() -> Formats.patched(Formats.at(Formats.CASES.resolve("foes.lua")), "heron/coins=4"))
                .hasMessageContaining("Lua code");
    }

    @Test
    void anEntityIsNeverLookedUp(@TempDir Path folder) throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), "99");
        TableFile file = Formats.saved(
                folder.resolve("a.xml"),
                "<!DOCTYPE l [<!ENTITY e SYSTEM '" + other.toUri()
                        + "'>]><l><i name='a' n='1'><t>&e;</t></i><i name='b' n='2'/></l>");
        assertThat(Formats.cells(file)).isEqualTo("name n t|a 1 &e;|b 2 ?");
        assertThat(Formats.notes(file)).contains("`&e;`");
    }

    @Test
    void valuesThatAreInheritedFromAnotherFileGoIntoOneNewElement(@TempDir Path folder) throws IOException {
        Files.createDirectories(folder.resolve("Defs/Bases"));
        Files.writeString(
                folder.resolve("Defs/Bases/b.xml"),
                "<Defs><Foe Name='Base' Abstract='True'><stats><life>1</life><pace>2</pace></stats><tags><li>old</li></tags></Foe></Defs>");
        String text =
                "<Defs>\n  <Foe ParentName='Base'>\n    <defName>Newt</defName>\n    <tags><li>new</li></tags>\n  </Foe>\n</Defs>";
        TableFile file = Formats.saved(folder.resolve("Defs/Foes/a.xml"), text);
        assertThat(Formats.cells(file))
                .isEqualTo("defName ParentName tags_0 tags_1 stats_life stats_pace|Newt Base old new 1 2");
        assertThat(Formats.patched(file, "Newt/stats_life=5", "Newt/stats_pace=6"))
                .isEqualTo(text.replace("</tags>", "</tags>\n    <stats><life>5</life><pace>6</pace></stats>"));
        assertThatThrownBy(() -> Formats.patched(file, "Newt/tags_0=x")).hasMessageContaining("inherited");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
        a.toml  ~ a=       ~ [
        a.toml  ~ a=       ~ {a.b=
        a.json5 ~ [        ~ [
        a.lua   ~ return   ~ {
        a.lua   ~ a=       ~ (
        a.xml   ~ <a>      ~ <a>
        a.tres  ~ [gd_resource]¶[resource]¶a= ~ [
        a.asset ~ --- !u!114 &1¶MonoBehaviour:¶  a:¶  - ~ ' -'
        """)
    void endlessNestingIsRefused(String name, String start, String level) {
        assertThatThrownBy(() -> file(name, start + level.repeat(20_000))).hasMessageContaining("nested deeper");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "foes.toml",
                "foes.ini",
                "foes.xml",
                "foes.lua",
                "foes.json5",
                "foes.cdb",
                "unreal-structs.csv",
                "unreal-curve.csv",
                "luban.csv",
                "godot/heron.tres",
                "unity/Heron.asset",
                "unity/Otter.asset"
            })
    void damagedTextIsReadOrRefusedAndNeverCrashes(String name) throws IOException {
        Formats.damage(
                Files.readString(Formats.CASES.resolve(name)), 300, text -> DataImportTest.read(file(name, text)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '§', textBlock = """
    a.lua  ~ local M <const> ={}¶M.a={n=-0x1F,s="\\65\\u{41}\\z x",[1]=[=[x]=],f=function(...) repeat until a end}¶::l:: for i=1,2 do end --[[c]] add("b",{n=#t..'x'}) return M
    a.toml ~ a.'b'={c=[1,0b1,1979-05-27 07:32:00Z]}¶[[d.e]]¶n=1_0¶s="\\u00e9\\n"¶[d.e.f]¶t=\'''x¶y\'''
    a.xml  ~ <!DOCTYPE l [<!ENTITY e "x>">]><l><i Name="p" n="&#x41;&e;"><d><li>1</li></d></i><!--c--><i ParentName="p"><t><![CDATA[x]]></t><d/></i></l>
    a.tres ~ [gd_resource]¶[resource]¶a=Array[int]([1])¶b={&"k":Vector2i(1,2),3:inf}¶c=Object(Key,"n":1)¶d="\\U01F600" ;c
    """)
    void damageToRarerFormsNeverCrashesEither(String name, String whole) {
        assertThat(Formats.cells(file(name, whole))).isNotEmpty();
        Formats.damage(whole, 300, text -> DataImportTest.read(file(name, text)));
    }
}
