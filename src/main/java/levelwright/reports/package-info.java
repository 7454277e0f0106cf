/**
 * Results for people who do not have Levelwright open: workbooks, the HTML report, folders of CSV files and patch
 * notes.
 */
@NullMarked
package levelwright.reports;

import org.jspecify.annotations.NullMarked;
