/** The tab of one open preset: its settings beside its results. */
@NullMarked
package levelwright.ui.tab;

import org.jspecify.annotations.NullMarked;
