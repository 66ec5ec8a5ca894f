//! The start of a message, for the sources that get it as one run of bytes.

use std::io::{self, BufRead, BufReader, Read};

use jiff::fmt::rfc2822::DateTimeParser;

use crate::base::time::Time;
use crate::mail::decode::{MOST_PREVIEWED, decode};
use crate::mail::headers::Headers;
use crate::mail::preview::Preview;
use crate::mail::reading::MOST_READ_BYTES;

/// Far above any real header, and a bound for what is no mail.
pub const MOST_HEADER_BYTES: usize = 256 * 1024;

pub struct RawMessage {
    /// With the empty line that ends it.
    pub header: Vec<u8>,
    pub text: Vec<u8>,
}

impl RawMessage {
    pub fn read(source: impl Read, most_text: usize) -> io::Result<Self> {
        let mut source = BufReader::new(source);
        let header = Self::read_header(&mut source)?;
        let mut text = Vec::new();
        source.take(most_text as u64).read_to_end(&mut text)?;
        Ok(Self { header, text })
    }

    pub fn read_header(source: &mut impl BufRead) -> io::Result<Vec<u8>> {
        let mut header = Vec::new();
        let mut lines = source.take(MOST_HEADER_BYTES as u64);
        loop {
            let line_start = header.len();
            lines.read_until(b'\n', &mut header)?;
            if matches!(&header[line_start..], b"" | b"\n" | b"\r\n") {
                return Ok(header);
            }
        }
    }

    pub fn of(bytes: &[u8]) -> Self {
        Self::read(bytes, MOST_READ_BYTES).expect("reading from memory cannot fail")
    }

    /// When the last server on its way has stamped it. It stands in where a mailbox keeps no time of arrival.
    pub fn stamped_at(&self) -> Option<Time> {
        let header = String::from_utf8_lossy(&self.header).replace("\n ", " ").replace("\n\t", " ");
        let stamp =
            header.lines().find(|line| line.get(..9).is_some_and(|name| name.eq_ignore_ascii_case("Received:")))?;
        let date = stamp.rsplit_once(';')?.1.replace('\r', "");
        DateTimeParser::new().relaxed_weekday(true).parse_timestamp(date.trim()).ok().map(Time::of)
    }

    /// `among` is how many are being read together.
    pub async fn decode(self, among: usize) -> (Headers, Preview) {
        decode(self.header, if among <= MOST_PREVIEWED { self.text } else { Vec::new() }).await
    }
}
