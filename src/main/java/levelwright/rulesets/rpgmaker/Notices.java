package levelwright.rulesets.rpgmaker;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.ProgressMonitor;
import levelwright.rpgmaker.battle.UnknownFight;
import levelwright.rpgmaker.data.Actor;
import levelwright.rpgmaker.data.Enemy;
import levelwright.rpgmaker.data.Game;
import levelwright.rpgmaker.data.Skill;
import levelwright.rpgmaker.data.Troop;
import levelwright.rpgmaker.journey.Crowd;
import levelwright.ruleset.Diagnostic;
import levelwright.rulesets.rpgmaker.parameters.ProjectTables;
import levelwright.rulesets.rpgmaker.parameters.Setup;
import levelwright.rulesets.rpgmaker.views.Caveats;
import levelwright.rulesets.rpgmaker.views.FightView;
import levelwright.rulesets.rpgmaker.views.JourneyView;
import levelwright.table.CellReference;

/** What a reader of the journey and the fights must be told: at most one line of each kind. */
record Notices(Setup setup, ProgressMonitor monitor) {
    private static final int MAX_NAMED = 3;

    List<Diagnostic> all() {
        List<Diagnostic> notices = new ArrayList<>();
        if (setup.project.tables.isEmpty()) {
            return List.of(Diagnostic.notice(
                    "There is no project here yet. Drop your RPG Maker project's folder on the window",
                    stage(0, JourneyView.LEVEL)));
        }
        if (!setup.problem.isEmpty()) {
            return List.of(Diagnostic.notice("Nothing is played. " + setup.problem, stage(0, JourneyView.LEVEL)));
        }
        Crowd scouts = setup.scouts(monitor);
        notices.addAll(unknownFormulas(scouts));
        notices.addAll(notFollowed());
        List<String> problems = setup.game.problems();
        if (!problems.isEmpty()) {
            String more = problems.size() <= MAX_NAMED
                    ? ""
                    : Numbers.fill(", and there are {} more under Not followed in Why", problems.size() - MAX_NAMED);
            notices.add(Diagnostic.notice(
                    String.join(". ", problems.subList(0, Math.min(MAX_NAMED, problems.size()))) + ". We play without "
                            + (problems.size() == 1 ? "it" : "them") + more,
                    stage(0, JourneyView.LEVEL)));
        }
        if (IntStream.range(0, setup.route.stages.size())
                .allMatch(stage -> setup.route.troopsOf(stage).isEmpty())) {
            notices.add(Diagnostic.notice(
                    "The journey has no fights. We find those of the maps' encounters and of Battle Processing, but none that a script starts; name them in the list of stages",
                    stage(0, JourneyView.LEVEL)));
        }
        noGrowth()
                .ifPresent(cause -> notices.add(Diagnostic.notice(
                        "Fights never raise the level, since " + cause, stage(0, JourneyView.LEVEL))));
        IntStream.range(0, scouts.knownStages())
                .filter(stage ->
                        2 * scouts.leaving(stage).size() < scouts.players().size())
                .findFirst()
                .ifPresent(stage -> notices.add(Diagnostic.notice(
                        (scouts.leaving(stage).isEmpty() ? "The journey stops. " : "Most do not finish. ")
                                + JourneyView.whyStuck(scouts, stage),
                        stage(stage, JourneyView.GIVEN_UP))));
        return notices;
    }

    private Optional<String> noGrowth() {
        List<Integer> stages =
                IntStream.range(0, setup.route.stages.size()).boxed().toList();
        List<Enemy> enemies = stages.stream()
                .flatMap(stage -> setup.route.troopsOf(stage).stream())
                .flatMap(troop -> troop.enemies().stream())
                .toList();
        List<Actor> actors = stages.stream()
                .flatMap(stage -> setup.route.fightersIn(stage).stream())
                .toList();
        List<String> causes = new ArrayList<>();
        if (!actors.isEmpty() && actors.stream().allMatch(actor -> actor.firstLevel() == actor.maxLevel())) {
            causes.add("the party starts at its highest level");
        }
        if (enemies.stream().allMatch(enemy -> enemy.exp() == 0)) {
            causes.add("no enemy on the journey gives EXP");
        }
        return Optional.of(String.join(", and ", causes)).filter(text -> !text.isEmpty() && !enemies.isEmpty());
    }

    private CellReference stage(int index, String column) {
        return new CellReference(
                JourneyView.ID,
                index < setup.route.stages.size()
                        ? setup.route.stages.get(index).name()
                        : "1",
                column);
    }

    /** The one that stops the journey comes first. */
    private List<Diagnostic> unknownFormulas(Crowd scouts) {
        List<Skill> unknown = Lists.concat(
                        setup.game.skills().all(), setup.game.items().all())
                .stream()
                .filter(skill -> !skill.isKnown())
                .toList();
        Optional<UnknownFight> stop = scouts.unknown().map(Crowd.Unknown::fight);
        if (unknown.isEmpty() && stop.isEmpty()) {
            return List.of();
        }
        Skill first = stop.map(
                        fight -> (fight.isOfItem() ? setup.game.items() : setup.game.skills()).get(fight.skillId()))
                .orElseGet(() -> unknown.get(0));
        List<String> others = unknown.stream()
                .filter(skill -> !skill.equals(first))
                .map(skill -> Names.quote(skill.title()))
                .toList();
        String cause = stop.orElseGet(
                        () -> new UnknownFight(first, first.damage().formula().problem()))
                .cause();
        CellReference cell = new CellReference(
                first.isItem() ? ProjectTables.ITEMS : ProjectTables.SKILLS, first.id(), ProjectTables.STAND_IN);
        if (others.isEmpty()) {
            return List.of(Diagnostic.notice(cause + ". Its fights are unknown until it has a stand-in", cell));
        }
        return List.of(
                Diagnostic.notice(
                        cause + "; nor can " + Numbers.count(others.size(), "other", "others")
                                + ". Their fights are unknown until they have stand-ins",
                        cell),
                new Diagnostic(
                        Diagnostic.Severity.DETAILS,
                        "",
                        "The other formulas that cannot be followed are those of " + String.join(", ", others),
                        cell,
                        Optional.empty()));
    }

    /** One short line for the window. If that cannot name them all, a file or a command also gets the whole list. */
    private List<Diagnostic> notFollowed() {
        List<String> plugins =
                setup.game.plugins().stream().map(Game.Plugin::name).toList();
        List<Troop> scripted = setup.troops().stream()
                .filter(troop -> !Caveats.of(troop).isEmpty())
                .toList();
        List<String> troops =
                scripted.stream().map(troop -> Names.quote(troop.title())).toList();
        if (plugins.isEmpty() && troops.isEmpty()) {
            return List.of();
        }
        CellReference cell = plugins.isEmpty()
                ? new CellReference(FightView.WIN_CHANCE, scripted.get(0).id(), "1")
                : stage(0, JourneyView.WIPE_CHANCE);
        String all = without(
                plugins.isEmpty()
                        ? ""
                        : (plugins.size() == 1 ? "the plugin " : "the plugins ") + String.join(", ", plugins),
                String.join(", ", troops));
        if (plugins.size() + troops.size() <= MAX_NAMED) {
            return List.of(Diagnostic.notice(all, cell));
        }
        String counted = without(
                plugins.isEmpty() ? "" : Numbers.count(plugins.size(), "plugin", "plugins"),
                troops.isEmpty() ? "" : Numbers.count(troops.size(), "troop", "troops"));
        return List.of(
                Diagnostic.notice(counted + ". The Why panel lists them under Not followed", cell),
                new Diagnostic(Diagnostic.Severity.DETAILS, "", all, cell, Optional.empty()));
    }

    private static String without(String plugins, String troops) {
        return "We play without " + plugins + (plugins.isEmpty() || troops.isEmpty() ? "" : " and ")
                + (troops.isEmpty() ? "" : "the scripted parts of " + troops);
    }
}
