package levelwright.chart.render;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.FieldPosition;
import java.text.NumberFormat;
import java.text.ParsePosition;
import levelwright.core.Numbers;

/** Formats an axis's numbers as the tables do, and shortens the long ones. */
final class Ticks extends NumberFormat {
    private static final long serialVersionUID = 1L;

    @Override
    public StringBuffer format(double number, StringBuffer text, FieldPosition position) {
        double round = new BigDecimal(number).round(new MathContext(9)).doubleValue();
        double size = Math.abs(round);
        if (size >= 1e6 && size < 1e15 && round % (size >= 1e9 ? 1e6 : 1e3) == 0) {
            return text.append(
                    size >= 1e9
                            ? Numbers.forExplanation(round / 1e9) + " bn"
                            : Numbers.forExplanation(round / 1e6) + " M");
        }
        return text.append(Numbers.forExplanation(size < 1e-12 ? 0 : round));
    }

    @Override
    public StringBuffer format(long number, StringBuffer text, FieldPosition position) {
        return format((double) number, text, position);
    }

    @Override
    public Number parse(String text, ParsePosition position) {
        throw new UnsupportedOperationException("axis labels are only written");
    }
}
