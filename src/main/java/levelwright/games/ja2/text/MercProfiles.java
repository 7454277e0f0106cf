package levelwright.games.ja2.text;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import javax.xml.XMLConstants;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.core.io.TextFile;

/** The characters of a {@code MercProfiles.xml}, in file order and without its blank slots. */
public final class MercProfiles {
    private MercProfiles() {}

    public static List<Profile> read(byte[] bytes) {
        String text = TextFile.decode(bytes);
        // Refused before parsing: the game's file never has one, and it is how XML reaches for other files.
        if (text.contains("<!DOCTYPE")) {
            throw new BadInputException(
                    "the file has a DOCTYPE, which can pull in other files and is not read; take it out");
        }
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        List<Profile> profiles;
        try {
            profiles = profiles(factory.createXMLStreamReader(new StringReader(text)));
        } catch (XMLStreamException e) {
            Location place = e.getLocation();
            throw new BadInputException(
                    (place == null || place.getLineNumber() < 1 ? "" : "line " + place.getLineNumber() + ": ")
                            + "the XML is damaged or cut short; look for a tag that is not closed, or a bare & or <",
                    e);
        }
        if (profiles.isEmpty()) {
            throw new BadInputException(
                    "the file has no PROFILE with a character in it; choose another MercProfiles.xml");
        }
        return List.copyOf(profiles);
    }

    /** The root is at depth 1, a profile at 2, and its tags at 3. */
    private static List<Profile> profiles(XMLStreamReader xml) throws XMLStreamException {
        List<Profile> profiles = new ArrayList<>();
        ProfileTags tags = new ProfileTags(1);
        StringBuilder text = new StringBuilder();
        int depth = 0;
        int slots = 0;
        while (xml.hasNext()) {
            int event = xml.next();
            if (event == XMLStreamConstants.START_ELEMENT) {
                depth++;
                checkStart(xml, depth);
                if (depth == 2) {
                    if (++slots > Limits.LIST_ENTRIES) {
                        throw new BadInputException("the file has more than the limit of 100,000 profiles");
                    }
                    tags = new ProfileTags(xml.getLocation().getLineNumber());
                } else if (depth == 3) {
                    text.setLength(0);
                }
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                if (depth == 3) {
                    tags.add(
                            xml.getLocalName(),
                            text.toString(),
                            xml.getLocation().getLineNumber());
                } else if (depth == 2 && xml.getLocalName().equals("PROFILE")) {
                    ProfileConverter.of(tags).ifPresent(profiles::add);
                }
                depth--;
            } else if (depth == 3 && (xml.isCharacters() || event == XMLStreamConstants.CDATA)) {
                text.append(xml.getText());
            }
        }
        return profiles;
    }

    private static void checkStart(XMLStreamReader xml, int depth) {
        if (depth == 1 && !xml.getLocalName().equals("MERCPROFILES")) {
            throw new BadInputException("this XML file holds " + Names.quote(xml.getLocalName())
                    + ", not MERCPROFILES; choose the game's MercProfiles.xml");
        }
        if (depth > Limits.NESTING) {
            throw new BadInputException(
                    "line " + xml.getLocation().getLineNumber() + ": the tags nest deeper than the limit of 64");
        }
    }
}
