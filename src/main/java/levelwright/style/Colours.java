package levelwright.style;

/** Arithmetic on colours written as {@code 0xRRGGBB}. */
public final class Colours {
    /** No fill, or text and lines in the automatic colour. */
    public static final int NONE = -1;

    public static final int BLACK = 0x000000;
    public static final int WHITE = 0xFFFFFF;

    private Colours() {}

    /** The colour {@code along} of the way from one to the other, from 0 to 1. */
    public static int mix(int from, int to, double along) {
        int mixed = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            int start = (from >> shift) & 0xFF;
            mixed |= (int) Math.round(start + (((to >> shift) & 0xFF) - start) * along) << shift;
        }
        return mixed;
    }

    /** A spreadsheet's tint: −1 is black, 0 the colour itself and 1 white. Hue and saturation stay. */
    public static int tinted(int colour, double tint) {
        double lightness = lightness(colour);
        return withLightness(colour, tint < 0 ? lightness * (1 + tint) : lightness * (1 - tint) + tint, 1);
    }

    /** The L of HSL, from 0 to 1. */
    public static double lightness(int colour) {
        return (highest(colour) + lowest(colour)) / 510.0;
    }

    /** How far it is from grey, from 0 to 1. */
    public static double chroma(int colour) {
        return (highest(colour) - lowest(colour)) / 255.0;
    }

    /** The same hue at another lightness, with its HSL saturation kept to at most {@code maxSaturation}. */
    public static int withLightness(int colour, double lightness, double maxSaturation) {
        double own = lightness(colour);
        double chroma = chroma(colour);
        double saturation = chroma == 0 ? 0 : Math.min(maxSaturation, chroma / (1 - Math.abs(2 * own - 1)));
        double stretch = chroma == 0 ? 0 : saturation * (1 - Math.abs(2 * lightness - 1)) / chroma;
        int changed = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            double channel = lightness + (((colour >> shift) & 0xFF) / 255.0 - own) * stretch;
            changed |= (int) Math.round(255 * Math.max(0, Math.min(1, channel))) << shift;
        }
        return changed;
    }

    /** WCAG's contrast ratio, from 1 for equal colours to 21 for black and white. */
    public static double contrast(int one, int other) {
        double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    private static double luminance(int colour) {
        return 0.2126 * linear(colour >> 16) + 0.7152 * linear(colour >> 8) + 0.0722 * linear(colour);
    }

    private static double linear(int channel) {
        double share = (channel & 0xFF) / 255.0;
        return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
    }

    private static int highest(int colour) {
        return Math.max(colour >> 16, Math.max((colour >> 8) & 0xFF, colour & 0xFF));
    }

    private static int lowest(int colour) {
        return Math.min(colour >> 16, Math.min((colour >> 8) & 0xFF, colour & 0xFF));
    }
}
