package levelwright.rpgmaker.io;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.io.TextFile;

/** Finds the enabled plugins that replace a method whose work we do ourselves. Their text is only searched, and never run. */
final class PluginScan {
    private static final String OWNER =
            "(Game_(?:Action|BattlerBase|Battler|Actor|Enemy|Unit|Party|Troop|Player)|BattleManager|Scene_Shop)";
    private static final Pattern ASSIGNMENT = Pattern.compile(
            "\\b" + OWNER + "(?:\\.prototype|\\[['\"]prototype['\"]])?(?:\\.(\\w+)|\\[['\"](\\w+)['\"]])\\s*=(?!=)");
    /** Scrambled plugins look their methods up by computed names, and others replace a whole class. */
    private static final Pattern HIDDEN = Pattern.compile(
            "\\b(Game_(?:Action|BattlerBase|Battler|Enemy)|BattleManager)(?:\\.prototype)?(?:\\[[^'\"]|\\s*=\\s*class\\b)"
                    + "|Object\\.(?:assign|defineProperty|defineProperties)\\(\\s*(Game_(?:Action|BattlerBase))\\.prototype");

    /** A part of the game, and the engine's methods that make it. */
    private record Topic(String words, boolean isOfFights, Pattern methods) {
        Topic(String words, boolean isOfFights, String methods) {
            this(words, isOfFights, Pattern.compile(methods));
        }
    }

    private static final List<Topic> TOPICS = List.of(
            new Topic(
                    "damage and effects",
                    true,
                    "apply(Critical|Variance|Guard|ItemEffect|ItemUserEffect|Substitute)?|makeDamageValue|evalDamageFormula|calcElementRate"
                            + "|elementsMaxRate|execute(Hp|Mp)?Damage|itemEffect(Recover|Gain|Add|Remove)\\w+|lukEffectRate|onDamage|gainHp|setHp|die"
                            + "|invoke(Action|NormalAction|CounterAttack|MagicReflection)"),
            new Topic(
                    "hits and targets",
                    true,
                    "item(Hit|Eva|Cri|Cnt|Mrf)|makeTargets|targetsFor(Opponents|Friends)|randomTarget|numRepeats|isAttack"),
            new Topic(
                    "stats",
                    true,
                    "[xs]?param|param(Base|Plus|Rate|Max|Min|BuffRate)|(element|state|debuff)Rate|traitObjects|attack(SkillId|Elements)"),
            new Topic(
                    "the use of skills",
                    true,
                    "canUse|meetsSkillConditions|skill[MT]pCost|(canPay|pay)SkillCost|initTp|maxTp"),
            new Topic(
                    "states and buffs",
                    true,
                    "(add|addNew|remove)State|isStateAddable|add(Buff|Debuff)|regenerate(Hp|Mp|Tp|All)|onTurnEnd"),
            new Topic(
                    "the choice of actions",
                    true,
                    "evaluate(WithTarget)?|make(AutoBattle)?Actions|makeActionTimes|select(AllActions|Action)|isActionValid|meetsCondition"),
            new Topic(
                    "who acts when",
                    true,
                    "speed|makeSpeed|maxBattleMembers|makeActionOrders|processTurn"
                            + "|tpb(Acceleration|Speed|RelativeSpeed|RequiredCastTime)|updateTpb(ChargeTime|CastTime)?|initTpbChargeTime"),
            new Topic(
                    "EXP and levels",
                    false,
                    "expForLevel|(gain|change)Exp|finalExpRate|benchMembersExpRate|levelUp|maxLevel|exp|expTotal"),
            new Topic(
                    "rewards and prices", false, "gold|goldTotal|makeDropItems|dropItemRate|makeRewards|sellingPrice"),
            new Topic(
                    "encounters and escapes",
                    false,
                    "makeEncounter(Count|TroopId)|encounterProgressValue|makeEscapeRatio|processEscape"));

    private static final int MAX_NAMED = 2;

    private PluginScan() {}

    /** Each has a name, a reason, and whether it changes fights. */
    static ArrayNode of(ProjectFolder project) {
        ArrayNode found = JsonNodeFactory.instance.arrayNode();
        Map<String, Path> scripts = Optional.ofNullable(
                        ProjectFolder.listing(project.root()).get("js"))
                .map(ProjectFolder::listing)
                .orElse(Map.of());
        Path list = scripts.get("plugins.js");
        if (list == null) {
            return found;
        }
        Map<String, Path> files = Optional.ofNullable(scripts.get("plugins"))
                .map(ProjectFolder::listing)
                .orElse(Map.of());
        for (Json plugin : listed(list)) {
            String name = plugin.get("name").text();
            // People make headings in the list from plugins named "-----", which have no file.
            if (plugin.get("status").isTrue()
                    && name.codePoints().anyMatch(Character::isLetterOrDigit)
                    && !name.startsWith("--")) {
                scan(name, fileOf(name, files), found);
            }
        }
        return found;
    }

    /** The file is {@code var $plugins = [...];}, with JSON between the brackets. */
    private static List<Json> listed(Path list) {
        String text = TextFile.read(list);
        int start = text.indexOf('[', Math.max(0, text.indexOf("$plugins")));
        String json = text.substring(Math.max(0, start), Math.max(start, text.lastIndexOf(']')) + 1);
        return new Json(BadInputException.withPlace("js/plugins.js", () -> ProjectFolder.parse(json)), "js/plugins.js")
                .items();
    }

    /** MZ's plugins may be in folders of their own. Only listed files are found, so a name cannot lead out of the project. */
    private static Optional<Path> fileOf(String name, Map<String, Path> files) {
        int slash = name.indexOf('/');
        if (slash < 0) {
            return Optional.ofNullable(files.get(Names.fold(name) + ".js"));
        }
        return Optional.ofNullable(files.get(Names.fold(name.substring(0, slash))))
                .flatMap(folder -> fileOf(name.substring(slash + 1), ProjectFolder.listing(folder)));
    }

    private static void scan(String name, Optional<Path> file, ArrayNode found) {
        if (file.isEmpty()) {
            add(found, name, true, "has no file in js/plugins, so we could not look at it");
            return;
        }
        // The names that are looked for are ASCII, whatever the encoding of the plugin's comments.
        String text = new String(TextFile.bytes(file.get()), StandardCharsets.ISO_8859_1);
        Set<Topic> topics = new LinkedHashSet<>();
        Set<String> methods = new LinkedHashSet<>();
        ASSIGNMENT.matcher(text).results().forEach(match -> {
            String method = match.group(2) != null ? match.group(2) : match.group(3);
            TOPICS.stream()
                    .filter(topic -> topic.methods().matcher(method).matches())
                    .forEach(topic -> {
                        topics.add(topic);
                        methods.add(match.group(1) + "." + method);
                    });
        });
        boolean changesFights = topics.stream().anyMatch(Topic::isOfFights);
        Matcher hidden = HIDDEN.matcher(text);
        if (!changesFights && hidden.find()) {
            add(
                    found,
                    name,
                    true,
                    "changes " + Objects.requireNonNullElse(hidden.group(1), hidden.group(2))
                            + " in ways that we cannot read");
        } else if (!topics.isEmpty()) {
            String parts =
                    TOPICS.stream().filter(topics::contains).map(Topic::words).collect(Collectors.joining("; "));
            add(
                    found,
                    name,
                    changesFights,
                    "may change " + parts + ". It replaces " + Names.brief(List.copyOf(methods), MAX_NAMED));
        }
    }

    private static void add(ArrayNode found, String name, boolean changesFights, String reason) {
        found.addObject().put("name", name).put("changesFights", changesFights).put("reason", reason);
    }
}
