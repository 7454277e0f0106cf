/**
 * Shows what moves one cell: a step of each setting, or a sweep of one or two. It knows cells only by their
 * references.
 */
@NullMarked
package levelwright.analysis.sensitivity;

import org.jspecify.annotations.NullMarked;
