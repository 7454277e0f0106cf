/**
 * The parameters of {@code simple-xp}, and their conversion to the records in {@code game}.
 */
@NullMarked
package levelwright.rulesets.simplexp.parameters;

import org.jspecify.annotations.NullMarked;
