package replay

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/klauspost/compress/zstd"

	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
)

// A file is the magic, a version byte, the length of the body in 8 big-endian
// bytes, the body, and the SHA-256 of all that. The body is a File as JSON, under zstd.
const (
	magic = "fogline replay\n"
	// Format is the version of the files that this build writes, and the highest that it reads.
	Format   = 1
	headSize = len(magic) + 1 + 8
	// maxBody bounds a body, packed or not. It is many times the longest log.
	maxBody = 1 << 30
	// maxWindow is the memory that unpacking may ask for. Packing uses 8 MiB.
	maxWindow = 16 << 20
	// A few bytes can unpack to a body that takes a hundred times its length once it is parsed, so
	// these bound the values in its JSON, a chapter's commands and checkpoint, and the sets of rules to load and their bytes.
	maxValues   = 1 << 23
	maxCommands = 32 << 20
	maxSnapshot = 64 << 20
	maxEditions = 256
	maxRules    = 32 << 20
)

var errDamaged = errors.New("it is damaged")

// A File is a recording that needs nothing but its game's components.
type File struct {
	Contents
	Mode       string            `json:"mode"`
	Parameters map[string]string `json:"parameters,omitempty"`
	TickMillis int               `json:"tick_ms"`
	Teams      int               `json:"teams"`
	Seats      int               `json:"seats"`
	// Rules has the rule files by their key.
	Rules    map[string][]filedRules `json:"rules"`
	Chapters []filedChapter          `json:"chapters"`
}

type filedRules struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

type filedChapter struct {
	Snapshot []byte    `json:"snapshot"`
	Entries  [][]byte  `json:"entries,omitempty"`
	Evidence *evidence `json:"evidence,omitempty"`
}

// Export gathers a recording into a file. It runs the battle again, for the evidence that Verify needs.
func Export(ctx context.Context, r *Recording) (*File, error) {
	f := &File{Contents: r.Contents, Rules: map[string][]filedRules{}}
	player := NewPlayback(&r.Contents)
	err := r.each(ctx, func(index int, chapter, next *Chapter) (bool, error) {
		if index == 0 {
			if err := player.Load(0, chapter); err != nil {
				return false, err
			}
			scene := player.Scene()
			f.Mode = scene.Mode
			f.Parameters = scene.Parameters
			f.TickMillis = scene.TickMillis
			f.Teams = scene.Teams
			f.Seats = scene.Seats
		}
		if key := r.ChapterStarts[index].Rules; f.Rules[key] == nil {
			for _, file := range chapter.Rules.Files() {
				f.Rules[key] = append(f.Rules[key], filedRules(file))
			}
		}
		f.Chapters = append(f.Chapters, filedChapter{chapter.Snapshot, chapter.entries, player.witness(ctx, index, chapter, next)})
		return true, nil
	})
	if err == nil {
		err = f.checkSize()
	}
	return f, err
}

// Ticks counts those that can be seen, and Witnessed those of them that Verify can compare one by one.
func (f *File) Ticks() (all, witnessed int64) {
	for i, chapter := range f.Chapters {
		if chapter.Evidence != nil {
			witnessed += int64(f.end(i) - f.ChapterStarts[i].Tick)
		}
	}
	return int64(f.Last - f.ChapterStarts[0].Tick), witnessed
}

// Marshal returns the file's bytes.
func (f *File) Marshal() ([]byte, error) {
	text := fencedlog.EncodeJSON(f)
	if _, err := new(gauge).Write(text); err != nil {
		return nil, err
	}
	return seal(text)
}

func seal(text []byte) ([]byte, error) {
	packer, err := zstd.NewWriter(nil)
	if err != nil {
		return nil, err
	}
	body := packer.EncodeAll(text, nil)
	data := append(binary.BigEndian.AppendUint64(append([]byte(magic), Format), uint64(len(body))), body...)
	sum := sha256.Sum256(data)
	return append(data, sum[:]...), nil
}

// ReadFile reads a whole file, and refuses one that this build cannot trust.
func ReadFile(r io.Reader) (*File, error) {
	body, err := readBody(r)
	if err != nil {
		return nil, err
	}
	var f File
	text, err := unpack(body)
	if err == nil {
		err = json.Unmarshal(text, &f)
	}
	if err == nil {
		err = f.check()
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errDamaged, err)
	}
	return &f, nil
}

// unpack goes through a body twice, so that one that is too much is refused in little memory.
func unpack(body []byte) ([]byte, error) {
	unpacker, err := zstd.NewReader(bytes.NewReader(body), zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow))
	if err != nil {
		return nil, err
	}
	defer unpacker.Close()
	var size gauge
	if _, err := unpacker.WriteTo(&size); err != nil {
		return nil, err
	}
	if err := unpacker.Reset(bytes.NewReader(body)); err != nil {
		return nil, err
	}
	text := make([]byte, size.bytes)
	_, err = io.ReadFull(unpacker, text)
	return text, err
}

func readBody(r io.Reader) ([]byte, error) {
	head, err := io.ReadAll(io.LimitReader(r, int64(headSize)))
	switch {
	case err != nil:
		return nil, err
	case len(head) == 0:
		return nil, errors.New("it is empty")
	case !bytes.HasPrefix([]byte(magic), head[:min(len(head), len(magic))]):
		return nil, errors.New("it is not a Fogline replay")
	case len(head) > len(magic) && head[len(magic)] > Format:
		return nil, fmt.Errorf("it has format %d, and this build reads up to %d; use a newer fogline", head[len(magic)], Format)
	case len(head) < headSize:
		return nil, fmt.Errorf("it is cut short, after %d bytes", len(head))
	}
	size := binary.BigEndian.Uint64(head[len(magic)+1:])
	if size > maxBody {
		return nil, fmt.Errorf("%w: it claims to hold over %d MiB", errDamaged, maxBody>>20)
	}
	want := int(size) + sha256.Size
	rest, err := io.ReadAll(io.LimitReader(r, int64(want)+1))
	switch {
	case err != nil:
		return nil, err
	case len(rest) < want:
		return nil, fmt.Errorf("it is cut short, after %d of %d bytes", headSize+len(rest), headSize+want)
	case len(rest) > want:
		return nil, fmt.Errorf("%w: it goes on past its end", errDamaged)
	case sha256.Sum256(append(head, rest[:size]...)) != [sha256.Size]byte(rest[size:]):
		return nil, fmt.Errorf("%w: its checksum is wrong", errDamaged)
	}
	return rest[:size], nil
}

// check holds a file to what the rest of the package counts on, since a checksum only rules out accidents.
func (f *File) check() error {
	if len(f.ChapterStarts) == 0 || len(f.ChapterStarts) != len(f.Chapters) || f.Last <= f.ChapterStarts[0].Tick || f.TickMillis <= 0 || f.Teams <= 0 {
		return errors.New("it has no battle")
	}
	for i, mark := range f.ChapterStarts {
		e := f.Chapters[i].Evidence
		ticks := int64(f.end(i)) - int64(mark.Tick)
		switch {
		case ticks < 0, ticks == 0 && i+1 < len(f.ChapterStarts):
			return errors.New("its checkpoints are out of order")
		case f.Rules[mark.Rules] == nil:
			return errors.New("it lacks its rule files")
		case e != nil && int64(len(e.Hashes)) != ticks*int64(len(e.Parts))*hashSize:
			return fmt.Errorf("the hashes after tick %d are incomplete", mark.Tick)
		}
	}
	return f.checkSize()
}

// A gauge measures a body, and fails once that is too much. It counts values by their commas, since the bulk is base64, which has none.
type gauge struct{ bytes, values int }

func (g *gauge) Write(text []byte) (int, error) {
	g.bytes, g.values = g.bytes+len(text), g.values+bytes.Count(text, []byte{','})
	switch {
	case g.bytes > maxBody:
		return 0, fmt.Errorf("it has over %d MiB unpacked", maxBody>>20)
	case g.values > maxValues:
		return 0, fmt.Errorf("it has over %d values", maxValues)
	}
	return len(text), nil
}

func (f *File) checkSize() error {
	if len(f.Rules) > maxEditions {
		return fmt.Errorf("it has over %d sets of rule files", maxEditions)
	}
	size := 0
	for _, files := range f.Rules {
		for _, file := range files {
			size += len(file.Data)
		}
	}
	if size > maxRules {
		return fmt.Errorf("it has over %d MiB of rule files", maxRules>>20)
	}
	for i, chapter := range f.Chapters {
		if len(chapter.Snapshot) > maxSnapshot {
			return fmt.Errorf("it has over %d MiB in the checkpoint of tick %d", maxSnapshot>>20, f.ChapterStarts[i].Tick)
		}
		size = 0
		for _, entry := range chapter.Entries {
			size += len(entry)
		}
		if size > maxCommands {
			return fmt.Errorf("it has over %d MiB of commands after tick %d", maxCommands>>20, f.ChapterStarts[i].Tick)
		}
	}
	return nil
}

// Open returns the recording, under the file's own rules. Where a game's components can no longer
// take those, it uses the game's as a running battle would, and tells why.
func (f *File) Open(games []*sim.Rules, tell func(error)) (*Recording, error) {
	own, err := f.gameAmong(games)
	if err != nil {
		return nil, err
	}
	editions := map[string]*sim.Rules{}
	for key, filed := range f.Rules {
		var files []rules.File
		for _, file := range filed {
			files = append(files, rules.File(file))
		}
		if editions[key], err = own.With(files); err != nil {
			tell(err)
			editions[key] = own
		}
	}
	return f.recording(func(key string) *sim.Rules { return editions[key] }), nil
}

// OpenUnder returns the recording under the rules of its game among these, in place of its own.
func (f *File) OpenUnder(games []*sim.Rules) (*Recording, error) {
	other, err := f.gameAmong(games)
	return f.recording(func(string) *sim.Rules { return other }), err
}

func (f *File) gameAmong(games []*sim.Rules) (*sim.Rules, error) {
	i := slices.IndexFunc(games, func(game *sim.Rules) bool { return game.Describe().Name == f.Game })
	if i < 0 {
		return nil, fmt.Errorf("%w %.70q", rulestore.ErrNoGame, f.Game)
	}
	return games[i], nil
}

func (f *File) recording(rulesOf func(key string) *sim.Rules) *Recording {
	return &Recording{f.Contents, func(_ context.Context, mark int) (*Chapter, error) {
		filed := f.Chapters[mark]
		return &Chapter{rulesOf(f.ChapterStarts[mark].Rules), filed.Snapshot, filed.Entries, filed.Evidence}, nil
	}}
}
