//! The CRC-32 of zip files. Links and imported scenarios hold its values, so it can never change.

use crc::{CRC_32_ISO_HDLC, Crc};

pub(crate) fn crc32(bytes: &[u8]) -> u32 {
    // One table of a kilobyte. Faster ways would put sixteen in the page.
    static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}
