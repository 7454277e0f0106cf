/**
 * Comparing, checks, solving and sensitivity, each written once for all rulesets. This package holds what solving and
 * sensitivity share.
 */
@NullMarked
package levelwright.analysis;

import org.jspecify.annotations.NullMarked;
