package levelwright.rulesets.simplexp.views;

import java.util.ArrayList;
import java.util.List;
import levelwright.core.Numbers;
import levelwright.rulesets.simplexp.game.Levels;
import levelwright.rulesets.simplexp.game.Party;
import levelwright.rulesets.simplexp.game.Player;
import levelwright.rulesets.simplexp.game.PlayerAward;
import levelwright.rulesets.simplexp.game.Script;
import levelwright.rulesets.simplexp.game.TableAward;
import levelwright.rulesets.simplexp.parameters.RatingColumns;
import levelwright.table.Cell;
import levelwright.table.Mark;
import levelwright.table.Step;

/** Explains a player's award under Simple XP, step by step. */
final class AwardExplainer {
    static final Mark CAPPED = new Mark("capped", Mark.Shape.CORNER);
    static final Mark TOKEN = new Mark("token award of 1 XP", Mark.Shape.DOT);
    static final Mark OVERFLOW = new Mark("too large for the script", Mark.Shape.DOT);

    private AwardExplainer() {}

    /** The player's XP, marked and explained. */
    static Cell cell(PlayerAward playerAward) {
        Cell cell = Cell.of(playerAward.xp(), () -> steps(playerAward));
        return playerAward.isPaid() ? marked(cell, playerAward.tableAward()) : cell;
    }

    static Cell marked(Cell cell, TableAward award) {
        return switch (award.rule()) {
            case CAPPED -> cell.marked(CAPPED);
            case TOO_TOUGH, TOO_WEAK -> cell.marked(TOKEN);
            case OVERFLOWED -> cell.marked(OVERFLOW);
            case ORDINARY -> cell;
        };
    }

    static List<Step> steps(PlayerAward playerAward) {
        List<Step> steps = new ArrayList<>(scriptSteps(playerAward));
        playerAward.engine().ifPresent(award -> {
            steps.addAll(EngineExplainer.steps(award));
            steps.add(new Step(
                    "Both together",
                    Numbers.fill("{} from the script + {} from the engine", playerAward.scriptXp(), award.xp())
                            + (playerAward.xp() == PlayerAward.MAX_XP
                                    ? Numbers.fill(", at most {}", PlayerAward.MAX_XP)
                                    : ""),
                    playerAward.xp()));
        });
        return steps;
    }

    private static List<Step> scriptSteps(PlayerAward playerAward) {
        if (!playerAward.isPaid()) {
            return List.of(new Step("Not paid", reason(playerAward), 0));
        }
        Script script = playerAward.script();
        List<Step> steps = new ArrayList<>(awardSteps(playerAward));
        if (playerAward.isPaidDespiteGap()) {
            steps.add(new Step(
                    "Level gap",
                    "The party is over the gap, but ScrewTape's original download never checks it.",
                    "ignored"));
        }
        boolean scaled = script.pace().moduleXpScale() != 10;
        boolean shared =
                playerAward.party().divisor() != 1 || playerAward.party().heads() > 1;
        if (shared) {
            steps.add(divisor(script, playerAward.party()));
        }
        if (scaled || shared) {
            String working = Numbers.forExplanation(playerAward.tableAward().xp())
                    + (scaled ? Numbers.fill(" × scale {}", script.pace().moduleXpScale() / 10.0) : "")
                    + (shared ? Numbers.fill(" ÷ {}", playerAward.party().divisor()) : "");
            steps.add(new Step(
                    "This player's share",
                    working + Numbers.fill(" = {}, rounded", playerAward.share()),
                    Math.floor(playerAward.share() + 0.5f)));
        }
        if (playerAward.share() + 0.5f < 1) {
            steps.add(new Step("Smallest award", "A paid player never gets less than 1 XP.", playerAward.rounded()));
        } else if (playerAward.share() > (float) PlayerAward.MAX_XP) {
            steps.add(
                    new Step("Largest award", "The game cannot count higher, so we stop here.", playerAward.rounded()));
        } else if (!scaled
                && !shared
                && playerAward.rounded() != playerAward.tableAward().xp()) {
            steps.add(new Step(
                    "Rounding",
                    "The game's 32-bit arithmetic cannot hold an award this large exactly.",
                    playerAward.rounded()));
        }
        if (script.sharing().multiclassPenalty() && playerAward.player().unevenClasses() > 0) {
            steps.add(new Step(
                    "Multiclass penalty",
                    Numbers.fill(
                            "{} × (5 − {} uneven) ÷ 5, rounded down",
                            playerAward.rounded(),
                            playerAward.player().unevenClasses()),
                    playerAward.scriptXp()));
        }
        return steps;
    }

    static List<Step> awardSteps(PlayerAward playerAward) {
        Script script = playerAward.script();
        TableAward award = playerAward.tableAward();
        List<Step> steps = new ArrayList<>();
        if (award.level() != playerAward.actualLevel()) {
            steps.add(new Step(
                    "Level that the script sees",
                    "It goes by the standard thresholds and stops at 40, whatever the server's levels are.",
                    award.level()));
        }
        if (award.cr() != playerAward.victim().cr()) {
            steps.add(new Step("Challenge rating", "Every CR under 1 counts as ½.", RatingColumns.name(award.cr())));
        }
        if (award.isToken()) {
            steps.add(new Step("Token award", token(script, award), award.xp()));
            return steps;
        }
        steps.add(new Step(
                "Even fights at level " + award.level(),
                Numbers.fill(
                                "{} + {} × {} × 0.33",
                                script.pace().encountersPerLevel(),
                                script.pace().encounterIncrease(),
                                award.level() - 1)
                        + (award.fights() == 1 ? ", at least 1" : ""),
                award.fights()));
        String division = Numbers.fill("{} XP ÷ {}", Levels.span(award.level()), award.fights());
        if (award.isEvenFight()) {
            String title = award.cr() == (float) award.level()
                    ? "An even fight"
                    : RatingColumns.name(award.cr()) + " counts as an even fight";
            steps.add(new Step(title, division + Numbers.fill(" = {}, rounded down", award.base()), award.xp()));
            return steps;
        }
        steps.add(new Step("An even fight", division, award.base()));
        boolean tougher = award.cr() > (float) award.level();
        double distance = Math.abs(award.cr() - (float) award.level());
        steps.add(new Step(
                Numbers.fill(tougher ? "{} CR tougher" : "{} CR weaker", distance),
                Numbers.fill(
                        "{} × ({} − {})^{} = {}, rounded down",
                        award.base(),
                        tougher ? 1.5 : 0.8,
                        script.rating().crPenalty() / 100.0,
                        distance,
                        award.uncapped()),
                Math.floor(award.uncapped())));
        if (award.rule() == TableAward.Rule.CAPPED) {
            steps.add(new Step(
                    "Capped",
                    Numbers.fill("at {} × {}", script.rating().maxAwardTimesBase(), Math.floor(award.base())),
                    award.xp()));
        } else if (award.rule() == TableAward.Rule.OVERFLOWED) {
            steps.add(new Step(
                    "Overflow",
                    "That is too large for the script's integers. It turns negative, and slips under the cap.",
                    award.xp()));
        }
        return steps;
    }

    static Step divisor(Script script, Party party) {
        String heads = Numbers.count(party.players(), "player", "players")
                + (party.henchmen() > 0 ? " + " + Numbers.count(party.henchmen(), "henchman", "henchmen") : "")
                + (party.associates() > 0 ? " + " + Numbers.count(party.associates(), "associate", "associates") : "");
        return new Step(
                "Divide by",
                heads + " present, at " + script.sharing().memberWeight() + "% each"
                        + (party.weight() < 1 ? ", at least 1" : ""),
                party.divisor());
    }

    /** Why the player gets what they get, in one sentence. */
    static String reason(PlayerAward playerAward) {
        Party party = playerAward.party();
        int gap = playerAward.script().levelGap().maxPartyLevelGap();
        return switch (playerAward.outcome()) {
                    case NO_CR -> "A creature of CR 0 pays nothing.";
                    case SCALE_IS_ZERO -> "The script's Module XP scale is 0.";
                    case SUMMONED -> "A summoned victim pays nothing unless associates count.";
                    case OUT_OF_RANGE ->
                        Numbers.fill(
                                "Too far away: {} m, and the limit is {}.",
                                playerAward.player().distance(),
                                Player.RANGE);
                    case DEAD -> "Dead, and dead players are not paid.";
                    case PARTY_OVER_GAP ->
                        Numbers.fill(
                                "The party spans {} levels, and over a gap of {} nobody is paid.",
                                party.highest() - party.lowest(),
                                gap);
                    case PLAYER_OVER_GAP ->
                        Numbers.fill(
                                "{} levels below the highest, and the largest gap is {}.",
                                party.highest() - playerAward.player().level(),
                                gap);
                    case PAID -> paid(playerAward);
                }
                + playerAward
                        .engine()
                        .map(award -> Numbers.fill(" The engine adds {}.", award.xp()))
                        .orElse("");
    }

    private static String paid(PlayerAward playerAward) {
        TableAward award = playerAward.tableAward();
        String reason = switch (award.rule()) {
            case TOO_TOUGH, TOO_WEAK -> "Token award: " + token(playerAward.script(), award);
            case OVERFLOWED -> "The award overflows in the script, which then pays 1.";
            case CAPPED, ORDINARY ->
                playerAward.share() < 0.5f
                        ? "The share rounds to nothing, and the smallest award is 1."
                        : (playerAward.party().divisor() == 1 ? "The whole of " : "A share of ")
                                + (award.rule() == TableAward.Rule.CAPPED ? "the capped award." : "the table award.");
        };
        return reason
                + (playerAward.scriptXp() < playerAward.rounded()
                        ? " The multiclass penalty cuts it to " + Numbers.forExplanation(playerAward.scriptXp()) + "."
                        : "")
                + (playerAward.isPaidDespiteGap() ? " The script ignores the level gap." : "");
    }

    private static String token(Script script, TableAward award) {
        return RatingColumns.name(award.cr())
                + (award.rule() == TableAward.Rule.TOO_TOUGH
                        ? Numbers.fill(
                                " is more than {} above level {}.",
                                script.rating().maxCrAboveLevel(),
                                award.level())
                        : Numbers.fill(
                                award.cr() < 1
                                        ? " counts as 0, more than {} below level {}."
                                        : " is more than {} below level {}.",
                                script.rating().maxLevelAboveCr(),
                                award.level()));
    }
}
