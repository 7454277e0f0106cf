package levelwright.style;

import levelwright.core.Names;

/** How a cell is drawn, apart from its number format. Any colour may be {@link Colours#NONE}. */
public record CellLook(int fill, Font font, Borders borders, Alignment alignment) {
    public static final CellLook PLAIN = new CellLook(Colours.NONE, Font.PLAIN, Borders.NONE, Alignment.PLAIN);

    /** {@code size} is a multiple of the workbook's usual size. */
    public record Font(int colour, double size, boolean bold, boolean italic, boolean underlined, boolean struck) {
        public static final Font PLAIN = new Font(Colours.NONE, 1, false, false, false, false);

        public Font coloured(int other) {
            return new Font(other, size, bold, italic, underlined, struck);
        }

        public Font sized(double other) {
            return new Font(colour, other, bold, italic, underlined, struck);
        }
    }

    /** {@code width} is in pixels, and 0 for no line. */
    public record Border(int width, int colour) {
        public static final Border NONE = new Border(0, Colours.NONE);

        /** From the word that both file formats use, in any letter case. A dashed line is drawn solid. */
        public static Border named(String word, int colour) {
            String folded = Names.fold(word);
            if (folded.isEmpty() || folded.equals("none")) {
                return NONE;
            }
            return new Border(folded.matches("medium.*|thick|double") ? 2 : 1, colour);
        }

        private Border or(Border other) {
            return width > 0 ? this : other;
        }
    }

    public record Borders(Border left, Border top, Border right, Border bottom) {
        public static final Borders NONE = new Borders(Border.NONE, Border.NONE, Border.NONE, Border.NONE);
    }

    public enum Horizontal {
        /** Numbers to the right, and text to the left. */
        AUTOMATIC,
        LEFT,
        CENTRE,
        RIGHT
    }

    public enum Vertical {
        TOP(0),
        MIDDLE(0.5),
        BOTTOM(1);

        /** How much of the spare height lies above the text. */
        public final double share;

        Vertical(double share) {
            this.share = share;
        }
    }

    /** {@code indent} counts steps of about one character, and {@code rotation} is in degrees anticlockwise, from −90 to 90. */
    public record Alignment(Horizontal horizontal, Vertical vertical, boolean wraps, int indent, int rotation) {
        public static final Alignment PLAIN = new Alignment(Horizontal.AUTOMATIC, Vertical.BOTTOM, false, 0, 0);

        /** From the words that both file formats use, in any letter case. They write −1 to −90 degrees as 91 to 180. */
        public static Alignment named(String horizontal, String vertical, boolean wraps, int indent, int rotation) {
            Horizontal across = switch (Names.fold(horizontal)) {
                case "left", "justify" -> Horizontal.LEFT;
                case "center", "centercontinuous", "center_selection", "distributed" -> Horizontal.CENTRE;
                case "right" -> Horizontal.RIGHT;
                default -> Horizontal.AUTOMATIC;
            };
            Vertical down = switch (Names.fold(vertical)) {
                case "top", "justify" -> Vertical.TOP;
                case "center", "distributed" -> Vertical.MIDDLE;
                default -> Vertical.BOTTOM;
            };
            return new Alignment(
                    across,
                    down,
                    wraps,
                    indent,
                    Math.abs(rotation) <= 90 ? rotation : rotation > 0 && rotation <= 180 ? 90 - rotation : 0);
        }
    }

    public CellLook filled(int colour) {
        return new CellLook(colour, font, borders, alignment);
    }

    public CellLook with(Font other) {
        return new CellLook(fill, other, borders, alignment);
    }

    /** This look with whatever {@code top} sets, as a conditional format changes a cell. Size and alignment stay. */
    public CellLook under(CellLook top) {
        return new CellLook(
                top.fill == Colours.NONE ? fill : top.fill,
                new Font(
                        top.font.colour == Colours.NONE ? font.colour : top.font.colour,
                        font.size,
                        font.bold || top.font.bold,
                        font.italic || top.font.italic,
                        font.underlined || top.font.underlined,
                        font.struck || top.font.struck),
                new Borders(
                        top.borders.left.or(borders.left),
                        top.borders.top.or(borders.top),
                        top.borders.right.or(borders.right),
                        top.borders.bottom.or(borders.bottom)),
                alignment);
    }
}
