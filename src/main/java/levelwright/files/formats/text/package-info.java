/** The formats of data files that can be read without a Unity or Godot project around them. */
@NullMarked
package levelwright.files.formats.text;

import org.jspecify.annotations.NullMarked;
