/**
 * Exact numbers, numbers and names as text, size limits, the exception for bad input, and progress and cancelling.
 */
@NullMarked
package levelwright.core;

import org.jspecify.annotations.NullMarked;
