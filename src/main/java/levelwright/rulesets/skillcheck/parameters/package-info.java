/**
 * The parameters of {@code skill-check}, and their conversion to the records in {@code game}.
 */
@NullMarked
package levelwright.rulesets.skillcheck.parameters;

import org.jspecify.annotations.NullMarked;
