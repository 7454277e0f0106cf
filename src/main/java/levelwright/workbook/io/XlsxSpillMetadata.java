package levelwright.workbook.io;

/** The part of an XLSX file that tells Excel that the array formulas marked {@code cm="1"} spill. */
final class XlsxSpillMetadata {
    static final String PART = "xl/metadata.xml";
    static final String CONTENT_TYPE = "<Override PartName=\"/" + PART
            + "\" ContentType=\"application/vnd.openxmlformats-officedocument.spreadsheetml.sheetMetadata+xml\"/>";
    static final String RELATIONSHIP = "<Relationship Id=\"rIdSpills\" Target=\"/" + PART
            + "\" Type=\"http://schemas.openxmlformats.org/officeDocument/2006/relationships/sheetMetadata\"/>";
    static final String EMPTY = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n"
            + "<metadata xmlns=\"http://schemas.openxmlformats.org/spreadsheetml/2006/main\">"
            + "<metadataTypes count=\"0\"></metadataTypes></metadata>";

    private static final String FLAGS =
            "copy pasteAll pasteValues merge splitFirst rowColShift clearFormats clearComments assign coerce cellMeta";
    private static final String TYPE = "<metadataType name=\"XLDAPR\" minSupportedVersion=\"120000\" "
            + FLAGS.replaceAll("\\w+", "$0=\"1\"") + "/>";
    private static final String PROPERTIES = "<futureMetadata name=\"XLDAPR\" count=\"1\"><bk><extLst>"
            + "<ext uri=\"{bdbb8cdc-fa1e-496e-a857-3c3f30c029c3}\">"
            + "<xda:dynamicArrayProperties xmlns:xda=\"http://schemas.microsoft.com/office/spreadsheetml/2017/dynamicarray\""
            + " fDynamic=\"1\" fCollapsed=\"0\"/></ext></extLst></bk></futureMetadata>";

    private XlsxSpillMetadata() {}

    /** The part with the record for spills in it. Spills are the only use that Excel has for a cell's metadata. */
    static String withSpills(String xml) {
        if (xml.contains("cellMetadata")) {
            return xml;
        }
        int type = xml.split("<metadataType ", -1).length;
        return xml.replaceFirst("<metadataTypes[^>]*>", "<metadataTypes count=\"" + type + "\">")
                .replace("</metadataTypes>", TYPE + "</metadataTypes>")
                .replaceFirst(
                        "<valueMetadata|</metadata>",
                        PROPERTIES + "<cellMetadata count=\"1\"><bk><rc t=\"" + type
                                + "\" v=\"0\"/></bk></cellMetadata>$0");
    }
}
