/** What all formats of data files share: a tree of values, each with its place in the text, and the style in which a new one is written. */
@NullMarked
package levelwright.files.formats;

import org.jspecify.annotations.NullMarked;
