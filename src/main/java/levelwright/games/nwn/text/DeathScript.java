package levelwright.games.nwn.text;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What an OnDeath script does about XP, as far as the module's sources show.
 *
 * @param known false if it gives no XP that we can see, but it or a script that it runs has no source
 * @param paidBy the script that holds a call which gives XP
 * @param runs the scripts that it runs through ExecuteScript, the nearest first
 * @param reaches those, itself, and all that they include
 */
public record DeathScript(boolean known, Optional<String> paidBy, List<String> runs, Set<String> reaches) {}
