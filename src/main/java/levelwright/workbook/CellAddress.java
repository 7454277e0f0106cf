package levelwright.workbook;

/** A cell's place in a workbook. Everything counts from 0. */
public record CellAddress(int sheet, int row, int column) implements Comparable<CellAddress> {
    /** "A" for 0, and "AA" for 26. */
    public static String letters(int column) {
        return (column < 26 ? "" : letters(column / 26 - 1)) + (char) ('A' + column % 26);
    }

    /** The column that some letters name, in either letter case. */
    public static int columnOf(String letters) {
        int column = 0;
        for (int at = 0; at < letters.length(); at++) {
            column = column * 26 + Character.toUpperCase(letters.charAt(at)) - 'A' + 1;
        }
        return column - 1;
    }

    /** The column of a cell's address in a file, or the one after the previous cell's if it has none. */
    public static int columnOf(String address, int previous) {
        int letters = 0;
        while (letters < address.length() && letters < 4 && Character.isLetter(address.charAt(letters))) {
            letters++;
        }
        return address.isEmpty() ? previous + 1 : columnOf(address.substring(0, letters));
    }

    /** "B2", without the sheet. */
    public String a1() {
        return letters(column) + (row + 1);
    }

    public CellAddress plus(int rows, int columns) {
        return new CellAddress(sheet, row + rows, column + columns);
    }

    /** In reading order: by sheet, then row, then column. */
    @Override
    public int compareTo(CellAddress other) {
        return sheet != other.sheet
                ? Integer.compare(sheet, other.sheet)
                : row != other.row ? Integer.compare(row, other.row) : Integer.compare(column, other.column);
    }
}
