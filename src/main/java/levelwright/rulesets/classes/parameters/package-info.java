/**
 * The parameters of {@code classes}, and their conversion to the records in {@code game}.
 */
@NullMarked
package levelwright.rulesets.classes.parameters;

import org.jspecify.annotations.NullMarked;
