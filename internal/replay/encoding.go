package replay

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/zstd"
)

// A replay file has this layout:
//
//	file = magic, format byte, length of body in 8 big-endian bytes, body, SHA-256 of all before it
//	body = a File as JSON, compressed with zstd
const (
	magic      = "fogline replay\n"
	headerSize = len(magic) + 1 + 8

	// Format is the format of the files that this build writes, and the highest that it reads.
	Format = 1

	// maxBody limits a body, compressed or not. It is many times the longest log.
	maxBody = 1 << 30
	// maxWindow limits the memory that decompressing may ask for. Compressing uses 8 MiB.
	maxWindow = 16 << 20
	// maxValues limits the values in a body's JSON, which take far more memory once they are parsed.
	maxValues = 1 << 23
)

var errDamaged = errors.New("it is damaged")

// Marshal returns the file's bytes. It fails if ReadFile would reject them as too large.
func (f *File) Marshal() ([]byte, error) {
	text, err := json.Marshal(f)
	if err != nil {
		return nil, err
	}
	if _, err := new(sizeLimiter).Write(text); err != nil {
		return nil, err
	}
	return encode(text)
}

// encode compresses a file's JSON, and adds the header and the checksum.
func encode(text []byte) ([]byte, error) {
	compressor, err := zstd.NewWriter(nil)
	if err != nil {
		return nil, err
	}
	body := compressor.EncodeAll(text, nil)
	data := append([]byte(magic), Format)
	data = binary.BigEndian.AppendUint64(data, uint64(len(body)))
	data = append(data, body...)
	checksum := sha256.Sum256(data)
	return append(data, checksum[:]...), nil
}

// ReadFile reads a whole file, and rejects one that is damaged, too large or of a newer format.
func ReadFile(r io.Reader) (*File, error) {
	body, err := readBody(r)
	if err != nil {
		return nil, err
	}
	f, err := parseBody(body)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errDamaged, err)
	}
	return f, nil
}

func parseBody(body []byte) (*File, error) {
	text, err := decompress(body)
	if err != nil {
		return nil, err
	}
	var f File
	if err := json.Unmarshal(text, &f); err != nil {
		return nil, err
	}
	return &f, f.check()
}

// readBody checks a file's header and checksum, and returns its compressed body.
func readBody(r io.Reader) ([]byte, error) {
	header, err := readHeader(r)
	if err != nil {
		return nil, err
	}
	size := binary.BigEndian.Uint64(header[len(magic)+1:])
	if size > maxBody {
		return nil, fmt.Errorf("%w: it claims to hold over %d MiB", errDamaged, maxBody>>20)
	}
	want := int(size) + sha256.Size
	rest, err := io.ReadAll(io.LimitReader(r, int64(want)+1))
	switch {
	case err != nil:
		return nil, err
	case len(rest) < want:
		return nil, fmt.Errorf("it is cut short, after %d of %d bytes", headerSize+len(rest), headerSize+want)
	case len(rest) > want:
		return nil, fmt.Errorf("%w: it goes on past its end", errDamaged)
	case sha256.Sum256(append(header, rest[:size]...)) != [sha256.Size]byte(rest[size:]):
		return nil, fmt.Errorf("%w: its checksum is wrong", errDamaged)
	}
	return rest[:size], nil
}

func readHeader(r io.Reader) ([]byte, error) {
	header, err := io.ReadAll(io.LimitReader(r, int64(headerSize)))
	switch {
	case err != nil:
		return nil, err
	case len(header) == 0:
		return nil, errors.New("it is empty")
	case !bytes.HasPrefix([]byte(magic), header[:min(len(header), len(magic))]):
		return nil, errors.New("it is not a Fogline replay")
	case len(header) > len(magic) && header[len(magic)] > Format:
		return nil, fmt.Errorf("it has format %d, and this build reads up to %d; use a newer fogline",
			header[len(magic)], Format)
	case len(header) < headerSize:
		return nil, fmt.Errorf("it is cut short, after %d bytes", len(header))
	}
	return header, nil
}

// decompress goes through a body twice. The first pass only measures it, so that rejecting a
// decompression bomb takes little memory.
func decompress(body []byte) ([]byte, error) {
	decompressor, err := zstd.NewReader(bytes.NewReader(body),
		zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow))
	if err != nil {
		return nil, err
	}
	defer decompressor.Close()
	var size sizeLimiter
	if _, err := decompressor.WriteTo(&size); err != nil {
		return nil, err
	}
	if err := decompressor.Reset(bytes.NewReader(body)); err != nil {
		return nil, err
	}
	text := make([]byte, size.bytes)
	_, err = io.ReadFull(decompressor, text)
	return text, err
}

// A sizeLimiter measures the JSON that is written to it, and fails once that is too large. Counting
// commas is a good estimate of the values, because most of the text is base64, which has none.
type sizeLimiter struct {
	bytes, values int
}

func (l *sizeLimiter) Write(text []byte) (int, error) {
	l.bytes += len(text)
	l.values += bytes.Count(text, []byte{','})
	switch {
	case l.bytes > maxBody:
		return 0, fmt.Errorf("it has over %d MiB unpacked", maxBody>>20)
	case l.values > maxValues:
		return 0, fmt.Errorf("it has over %d values", maxValues)
	}
	return len(text), nil
}
