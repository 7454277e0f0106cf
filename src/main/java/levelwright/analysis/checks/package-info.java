/**
 * Evaluates a preset's checks against its tables, and draws their bounds on charts. It knows cells only by their
 * references.
 */
@NullMarked
package levelwright.analysis.checks;

import org.jspecify.annotations.NullMarked;
