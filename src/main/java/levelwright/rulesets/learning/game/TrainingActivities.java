package levelwright.rulesets.learning.game;

import static levelwright.rulesets.learning.game.Stat.LEADERSHIP;
import static levelwright.rulesets.learning.game.Stat.LEVEL;
import static levelwright.rulesets.learning.game.Stat.MARKSMANSHIP;
import static levelwright.rulesets.learning.game.Stat.WISDOM;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** Practice, lessons and militia drill. Whichever side of a lesson the character is on takes the character's stats. */
public final class TrainingActivities {
    private static final Input STAT = Input.choice(
            "stat",
            "Stat trained",
            "marksmanship",
            "health",
            "agility",
            "dexterity",
            "strength",
            "medical",
            "mechanical",
            "explosives",
            "leadership");
    private static final Input GUN_RANGE = Input.flag("gun-range", "At a gun range", false)
            .withHelp("It helps only marksmanship, by the gun range bonus.");
    private static final Input CAP = Input.number("cap", "Its own training cap", "points", 0, 100, 100)
            .withHelp("A cap for this activity alone. It counts only if it is below the setting Training cap.");
    private static final Input MINIMUM = Input.number("minimum", "Its own lowest value", "points", 0, 100, 0)
            .withHelp(
                    "A minimum for this activity alone. It counts only if it is above the setting Lowest value to train.");
    private static final Input ENERGY = Input.number("energy", "Energy", "breath", 0, 100, 100)
            .withHelp(
                    "The most breath that the character can have. From 85 up it costs nothing; below that, tiredness takes chances away.");
    private static final Input RAPPORT = Input.number("rapport", "Rapport", "%", -37, 37, 0)
            .withHelp(
                    "The student's opinion of the trainer, plus half the trainer's opinion of the student. It is a bonus to the lesson.");
    private static final Input TRAINER_ENERGY = Input.number(
                    "trainer-energy", "Trainer's energy", "breath", 0, 100, 100)
            .withHelp(
                    "The most breath that the trainer can have. From 85 up it costs nothing; below that, tiredness takes chances away.");
    private static final Input ENGINE = Input.variant("engine");
    private static final Input LEADERSHIP_OWN =
            Input.number("leadership", "Leadership", "points", 0, 100, 50).from(LEADERSHIP);
    private static final Input LEVEL_OWN =
            Input.number("level", "Level", "level", 1, 10, 3).from(LEVEL);
    private static final Input LOCAL = Input.flag("local", "Recruited in the country", false)
            .from(context -> context.rules().learner().local() ? 1 : 0);

    private record Pupil(Input value, Input wisdom) {}

    private record Trainer(Input value, Input wisdom, Input leadership, Input teaching) {}

    private static final Pupil PUPIL = new Pupil(
            Input.number("value", "Learner's value", "points", 0, 100, 60).withHelp("In the stat that is trained."),
            Input.number("wisdom", "Learner's wisdom", "points", 1, 100, 70));
    private static final Pupil AS_PUPIL = new Pupil(
            PUPIL.value().from(context -> context.characterStat(stat(context))),
            PUPIL.wisdom().from(WISDOM));
    private static final Trainer TRAINER = new Trainer(
            Input.number("trainer-value", "Trainer's value", "points", 0, 100, 90)
                            .withHelp("In the stat that is trained. It must be above the learner's."),
                    Input.number("trainer-wisdom", "Trainer's wisdom", "points", 1, 100, 80),
            Input.number("trainer-leadership", "Trainer's leadership", "points", 0, 100, 50),
                    Input.number("teaching", "Teaching trait", "ranks", 0, 2, 0));
    private static final Trainer AS_TRAINER = new Trainer(
            TRAINER.value().from(context -> context.characterStat(stat(context))),
            TRAINER.wisdom().from(WISDOM),
            TRAINER.leadership().from(LEADERSHIP),
            TRAINER.teaching().from(context -> context.rules().learner().teaching()));
    private static final Input WISDOM_OWN =
            Input.number("wisdom", "Wisdom", "points", 1, 100, 70).from(WISDOM);

    static final Activity SELF = Activity.of("train-self", "Practise alone", 60)
            .taking(STAT, AS_PUPIL.value(), AS_PUPIL.wisdom(), ENERGY, GUN_RANGE, CAP, MINIMUM, ENGINE)
            .givesAll(context -> study(context, practice(context)));
    static final Activity STUDENT = Activity.of("train-student", "Study under a trainer", 60)
            .taking(STAT, AS_PUPIL.value(), AS_PUPIL.wisdom(), ENERGY, GUN_RANGE, CAP, MINIMUM)
            .taking(TRAINER.value(), TRAINER.wisdom(), TRAINER.leadership(), TRAINER.teaching())
            .taking(TRAINER_ENERGY, RAPPORT, ENGINE)
            .givesAll(TrainingActivities::student);
    static final Activity TEACHER = Activity.of("train-teacher", "Teach a student", 60)
            .taking(STAT, PUPIL.value(), PUPIL.wisdom(), GUN_RANGE, CAP, MINIMUM)
            .taking(AS_TRAINER.value(), AS_TRAINER.wisdom(), AS_TRAINER.leadership(), AS_TRAINER.teaching())
            .taking(TRAINER_ENERGY, RAPPORT)
            .givesAll(TrainingActivities::teacher);
    static final Activity MILITIA = Activity.of("train-militia", "Drill militia", 60)
            .taking(WISDOM_OWN, LEADERSHIP_OWN, LEVEL_OWN, AS_TRAINER.teaching(), LOCAL, ENERGY, ENGINE)
            .givesAll(TrainingActivities::militia);

    private TrainingActivities() {}

    /** An hour of solo practice in a stat, rested and with no gun range; none for wisdom and level. */
    public static Optional<ConfiguredActivity> plainPractice(Stat stat) {
        Map<String, Integer> inputs =
                new HashMap<>(SELF.inputs().stream().collect(Collectors.toMap(Input::id, Input::usual)));
        inputs.put(STAT.id(), STAT.options().indexOf(stat.id()));
        return Optional.of(new ConfiguredActivity(SELF, inputs, SELF.minutes(), 100, 0, 0, true))
                .filter(configured -> STAT.options().contains(stat.id()));
    }

    /** The chances for an hour's practice alone. */
    private static Award practice(ActivityContext context) {
        if (!canTrain(context, AS_PUPIL)) {
            return untrainable(context, AS_PUPIL);
        }
        int wisdom = context.get(AS_PUPIL.wisdom());
        int value = context.get(AS_PUPIL.value());
        int divisor = context.rules().training().practiceDivisor();
        int x = Math.max(1, wisdom * (cap(context) - value) / divisor);
        Award plain = Award.of(stat(context), x)
                .because("practice: {} wisdom × ({} − {}) div {}, at least 1", wisdom, cap(context), value, divisor);
        return adjusted(plain, gunRangeBonus(context), context.get(ENERGY));
    }

    /** The chances that a trainer adds in an hour. */
    private static Award lesson(ActivityContext context, Pupil pupil, Trainer trainer) {
        if (!canTrain(context, pupil)) {
            return untrainable(context, pupil);
        }
        LearningRules.Training training = context.rules().training();
        int taught = context.get(trainer.value());
        int known = context.get(pupil.value());
        int gap = taught - known;
        if (gap <= 0 || taught < training.leastToTeach()) {
            String working = "no lesson: the trainer's {} must be above the learner's {}, and at least {}";
            return Award.of(stat(context), 0).because(working, taught, known, training.leastToTeach());
        }
        int wisdom = context.get(pupil.wisdom());
        int trainerWisdom = context.get(trainer.wisdom());
        int leadership = context.get(trainer.leadership());
        int divisor = training.lessonDivisor();
        Award lesson = Award.of(stat(context), gap * (wisdom + (trainerWisdom + leadership) / 2) / divisor)
                .because(
                        "lesson: a gap of {} × ({} + ({} + {}) div 2) div {}",
                        gap,
                        wisdom,
                        trainerWisdom,
                        leadership,
                        divisor);
        if (lesson.chances() == 0 && gap > 10) {
            lesson = lesson.then(1, ", but 1 for a gap over 10");
        }
        int bonus = training.teacherBonus() * context.get(trainer.teaching()) + context.get(RAPPORT);
        return adjusted(lesson, bonus + gunRangeBonus(context), context.get(TRAINER_ENERGY));
    }

    private static List<Award> student(ActivityContext context) {
        Award practice = practice(context);

        return study(
                context, canTrain(context, AS_PUPIL) ? practice.plus(lesson(context, AS_PUPIL, TRAINER)) : practice);
    }

    private static List<Award> study(ActivityContext context, Award points) {
        Award wisdom = context.usesVariant(ENGINE) && !points.stat().isSkill()
                ? Award.nothing(WISDOM, "the game gives wisdom only for training a skill")
                : points.forStat(WISDOM).div(2);
        return List.of(points.withType(Award.Type.TRAINING), wisdom.withType(Award.Type.TRAINING));
    }

    private static List<Award> teacher(ActivityContext context) {
        Award lesson = lesson(context, PUPIL, AS_TRAINER);
        return List.of(lesson.forStat(LEADERSHIP), lesson.forStat(WISDOM));
    }

    private static List<Award> militia(ActivityContext context) {
        LearningRules.Training training = context.rules().training();
        int wisdom = context.get(WISDOM_OWN);
        int leadership = context.get(LEADERSHIP_OWN);
        int level = context.get(LEVEL_OWN);
        int rate = training.militiaRate();
        Award plain = Award.of(LEADERSHIP, rate * (wisdom + leadership + 10 * level))
                .because("{} × ({} wisdom + {} leadership + 10 × level {})", rate, wisdom, leadership, level);
        int teaching = training.teacherBonus() * context.get(AS_TRAINER.teaching());
        Award effort = adjusted(plain, teaching + (context.is(LOCAL) ? training.localBonus() : 0), context.get(ENERGY));
        boolean engine = context.usesVariant(ENGINE);
        Award figure = engine
                ? effort
                : effort.then((effort.chances() + 5) / 10, "; a tenth of " + effort.chances() + ", rounded");
        IntFunction<Award> onePer =
                step -> figure.then(1 + figure.chances() / step, "; 1 + " + figure.chances() + " div " + step);
        return List.of(
                onePer.apply(engine ? 200 : 20), onePer.apply(engine ? 400 : 40).forStat(WISDOM));
    }

    /** With a bonus in percent, and then less for tiredness. The game rounds after each. */
    private static Award adjusted(Award award, int percent, int energy) {
        int withBonus = award.chances() + award.chances() * percent / 100;
        int fatigue = energy >= 85
                ? 0
                : energy >= 70
                        ? 10
                        : energy >= 50 ? 25 : energy >= 30 ? 50 : energy >= 15 ? 75 : energy >= 1 ? 90 : 100;
        return award.then(withBonus, percent == 0 ? "" : ", with a bonus of " + percent + "%")
                .then(
                        withBonus - withBonus * fatigue / 100,
                        fatigue == 0 ? "" : ", less " + fatigue + "% for tiredness");
    }

    private static Award untrainable(ActivityContext context, Pupil pupil) {
        String working = "training needs a value of at least {} and under the cap of {}, and it is {}";
        return Award.of(stat(context), 0).because(working, minimum(context), cap(context), context.get(pupil.value()));
    }

    private static boolean canTrain(ActivityContext context, Pupil pupil) {
        return minimum(context) <= context.get(pupil.value()) && context.get(pupil.value()) < cap(context);
    }

    private static int cap(ActivityContext context) {
        return Math.min(context.get(CAP), context.rules().training().cap());
    }

    private static int minimum(ActivityContext context) {
        return Math.max(context.get(MINIMUM), context.rules().training().minimum());
    }

    /** The gun range's bonus, in percent. */
    private static int gunRangeBonus(ActivityContext context) {
        return context.is(GUN_RANGE) && stat(context) == MARKSMANSHIP
                ? context.rules().training().gunRangeBonus()
                : 0;
    }

    private static Stat stat(ActivityContext context) {
        return Stat.of(context.option(STAT));
    }
}
