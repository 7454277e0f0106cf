package levelwright.rpgmaker.battle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import levelwright.rpgmaker.data.Engine;
import levelwright.rpgmaker.data.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Results that were recorded from the battle loops of MV's open core scripts and of MZ 1.8. The two generated projects are random
 * mixes of the traits, effects, scopes, states and action patterns that a fight reads.
 */
class EngineResultsTest {
    private static final int FIGHTS = 1500;

    @ParameterizedTest
    @EnumSource(Engine.class)
    void withTheSameLuckAFightEndsExactlyAsInTheEngine(Engine engine) throws IOException {
        List<String[]> fights = rows("generated/fights.csv")
                .filter(row -> row[1].equals(engine.name()))
                .toList();
        assertThat(fights).hasSizeGreaterThan(30);
        Game game = Games.read(Games.FOLDER.resolve("generated").resolve(fights.get(0)[0]), engine);
        for (String[] row : fights) {
            assertThat(new RecordedFight(game, row).playWithLuck(Double.parseDouble(row[7])))
                    .as(String.join(",", row))
                    .isEqualTo(String.join(",", Arrays.copyOfRange(row, 8, row.length)));
        }
    }

    @Test
    void winChancesOnMarshRoadAreTheEnginesWithinThreeStandardErrors() throws IOException {
        Map<Engine, Game> games = new EnumMap<>(Engine.class);
        List<String[]> rows = rows("rpg-maker.csv").toList();
        assertThat(rows).hasSize(25);
        for (String[] row : rows) {
            Engine engine = row[0].equals("MV") ? Engine.MV : row[1].equals("0") ? Engine.MZ_ROUNDS : Engine.MZ_WAIT;
            Game game = games.computeIfAbsent(engine, Games::marshRoad);
            double ours =
                    RecordedFight.onMarshRoad(game, row[2], row[3], Policy.AUTO).winChance(FIGHTS);
            double theirs = Double.parseDouble(row[5]);
            double mean = (ours + theirs) / 2;
            double error = Math.sqrt(mean * (1 - mean) * (1.0 / FIGHTS + 1.0 / Integer.parseInt(row[4])));
            assertThat(ours).as(String.join(",", row)).isCloseTo(theirs, within(3 * error));
        }
    }

    private static Stream<String[]> rows(String file) throws IOException {
        return Files.readAllLines(Games.FOLDER.resolve(file)).stream().skip(1).map(line -> line.split(",", -1));
    }
}
