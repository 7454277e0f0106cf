package levelwright.chart.render;

import levelwright.style.Colours;
import levelwright.table.Shading;

/** The colours of one theme, as {@code 0xRRGGBB}. The curves' hues follow Okabe and Ito's colour-blind set. */
public enum Palette {
    LIGHT(0xFFFFFF, 0xF6F8FA, 0x1F2328, 0x57606A, 0xD8DEE4, 0x0969DA),
    DARK(0x0D1117, 0x161B22, 0xE6EDF3, 0x9AA4AF, 0x30363D, 0x58A6FF);

    private static final int[] LIGHT_CURVES = {
        0x0072B2, 0xD55E00, 0x009E73, 0xB85C94, 0xC98A00, 0x3FA3DC, 0x6B5BD2, 0x6E7781
    };
    private static final int[] DARK_CURVES = {
        0x56B4E9, 0xFF8A47, 0x2FCB9B, 0xE79CC5, 0xF0D442, 0x7C9DFF, 0xB9A6FF, 0xAFB8C1
    };
    private static final int[] LIGHT_AMOUNTS = {0xFFFEF2, 0xF1F8D2, 0xC3E7C4, 0x86CFCB, 0x5FA9D6};
    private static final int[] DARK_AMOUNTS = {0x12172A, 0x1D2A55, 0x1C4A70, 0x176873, 0x2F7D52};
    private static final int[] LIGHT_CHANGES = {0x6FAADB, 0xBCD9EE, 0xFFFFFF, 0xFCD9AE, 0xF0994A};
    private static final int[] DARK_CHANGES = {0x1F66B0, 0x173A60, 0x0D1117, 0x573314, 0xA35A14};

    private static final int[] LAYERS = {
        0x8C959F, 0xA63603, 0xE6682B, 0xF7AE6B, 0xF3E3B5, 0xA9D3E8, 0x4F9BCB, 0x1C5A9E, 0x6B3FA0
    };

    private final int background;
    private final int panel;
    private final int text;
    private final int mutedText;
    private final int gridLine;
    private final int accent;

    Palette(int background, int panel, int text, int mutedText, int gridLine, int accent) {
        this.background = background;
        this.panel = panel;
        this.text = text;
        this.mutedText = mutedText;
        this.gridLine = gridLine;
        this.accent = accent;
    }

    public int background() {
        return background;
    }

    public int panel() {
        return panel;
    }

    public int text() {
        return text;
    }

    public int mutedText() {
        return mutedText;
    }

    public int gridLine() {
        return gridLine;
    }

    public int accent() {
        return accent;
    }

    /** The fill of a cell that has just changed. */
    public int lit() {
        return this == LIGHT ? 0xFFF3C4 : 0x3A3212;
    }

    public int curve(int index) {
        return (this == LIGHT ? LIGHT_CURVES : DARK_CURVES)[index % LIGHT_CURVES.length];
    }

    /** A stacked layer's colour by its rank: grey for nothing, warm for bad and cool for good. */
    public int layer(int rank) {
        return LAYERS[rank % LAYERS.length];
    }

    /** A heat map's colour, from 0 to 1. {@link #text} can be read on all of them. */
    public int heat(Shading shading, double place) {
        int[] stops = shading == Shading.AMOUNT
                ? (this == LIGHT ? LIGHT_AMOUNTS : DARK_AMOUNTS)
                : (this == LIGHT ? LIGHT_CHANGES : DARK_CHANGES);
        double along = Math.max(0, Math.min(1, place)) * (stops.length - 1);
        int stop = Math.min(stops.length - 2, (int) along);
        return Colours.mix(stops[stop], stops[stop + 1], along - stop);
    }
}
