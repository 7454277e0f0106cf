/**
 * What is kept from one run to the next: preferences, open tabs, and autosaved work for recovery after a crash. It also
 * notices when another program changes an open file.
 */
@NullMarked
package levelwright.ui.session;

import org.jspecify.annotations.NullMarked;
