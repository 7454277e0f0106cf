/**
 * The application's threads, and the tasks that run on them.
 */
@NullMarked
package levelwright.ui.task;

import org.jspecify.annotations.NullMarked;
