/**
 * The parameters of {@code learn-by-doing}, and their conversion to the records in {@code game}.
 */
@NullMarked
package levelwright.rulesets.learning.parameters;

import org.jspecify.annotations.NullMarked;
