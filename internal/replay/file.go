package replay

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
)

// A small file can unpack into something that takes a hundred times its size in memory, or minutes to
// load. These limits, and those in encoding.go, make it safe to open a file from a stranger.
const (
	maxChapterCommandBytes = 32 << 20
	maxSnapshotBytes       = 64 << 20
	maxRuleSets            = 256
	maxRuleBytes           = 32 << 20
)

// A File is a whole recording with its rule files. Playing it takes only its game's components.
type File struct {
	Contents
	Mode       string            `json:"mode"`
	Parameters map[string]string `json:"parameters,omitempty"`
	TickMillis int               `json:"tick_ms"`
	Teams      int               `json:"teams"`
	Seats      int               `json:"seats"`
	// Rules has each set of rule files, by its key.
	Rules    map[string][]ruleFile `json:"rules"`
	Chapters []fileChapter         `json:"chapters"`
}

// ruleFile is a rules.File with JSON names.
type ruleFile struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// fileChapter is a Chapter as a file holds it.
type fileChapter struct {
	Snapshot []byte      `json:"snapshot"`
	Entries  [][]byte    `json:"entries,omitempty"`
	Hashes   *tickHashes `json:"evidence,omitempty"`
}

// Export gathers a recording into a file. It runs the battle again to hash the state at every tick,
// which lets Verify name the exact tick of a difference.
func Export(ctx context.Context, r *Recording) (*File, error) {
	f := &File{Contents: r.Contents, Rules: map[string][]ruleFile{}}
	playback := NewPlayback(&r.Contents)
	err := r.eachChapter(ctx, func(index int, chapter, next *Chapter) (bool, error) {
		if index == 0 {
			if err := playback.Load(0, chapter); err != nil {
				return false, err
			}
			scene := playback.Scene()
			f.Mode = scene.Mode
			f.Parameters = scene.Parameters
			f.TickMillis = scene.TickMillis
			f.Teams = scene.Teams
			f.Seats = scene.Seats
		}
		if key := r.ChapterStarts[index].Rules; f.Rules[key] == nil {
			for _, file := range chapter.Rules.Files() {
				f.Rules[key] = append(f.Rules[key], ruleFile(file))
			}
		}
		// A file may be shared, so it must not name accounts.
		var entries [][]byte
		for _, entry := range chapter.entries {
			anonymous, err := battles.WithoutPlayerIDs(entry)
			if err != nil {
				return false, err
			}
			entries = append(entries, anonymous)
		}
		f.Chapters = append(f.Chapters, fileChapter{
			Snapshot: chapter.Snapshot,
			Entries:  entries,
			Hashes:   playback.hashChapter(ctx, index, chapter, next),
		})
		return true, nil
	})
	if err != nil {
		return f, err
	}
	return f, f.checkSize()
}

// Ticks returns how many ticks can be shown, and how many of those have hashes.
func (f *File) Ticks() (all, hashed int64) {
	for i, chapter := range f.Chapters {
		if chapter.Hashes != nil {
			hashed += int64(f.lastTickOf(i) - f.ChapterStarts[i].Tick)
		}
	}
	return int64(f.Last - f.ChapterStarts[0].Tick), hashed
}

// check verifies all that the rest of the package assumes of a file. The checksum is not enough,
// because it only rules out accidents.
func (f *File) check() error {
	hasChapters := len(f.ChapterStarts) > 0 && len(f.ChapterStarts) == len(f.Chapters)
	if !hasChapters || f.Last <= f.ChapterStarts[0].Tick || f.TickMillis <= 0 || f.Teams <= 0 {
		return errors.New("it has no battle")
	}
	for i, start := range f.ChapterStarts {
		hashes := f.Chapters[i].Hashes
		ticks := int64(f.lastTickOf(i)) - int64(start.Tick)
		isLast := i+1 == len(f.ChapterStarts)
		switch {
		case ticks < 0, ticks == 0 && !isLast:
			return errors.New("its checkpoints are out of order")
		case f.Rules[start.Rules] == nil:
			return errors.New("it lacks its rule files")
		case hashes != nil && int64(len(hashes.Table)) != ticks*int64(len(hashes.Parts))*hashSize:
			return fmt.Errorf("the hashes after tick %d are incomplete", start.Tick)
		}
	}
	return f.checkSize()
}

func (f *File) checkSize() error {
	if len(f.Rules) > maxRuleSets {
		return fmt.Errorf("it has over %d sets of rule files", maxRuleSets)
	}
	ruleBytes := 0
	for _, files := range f.Rules {
		for _, file := range files {
			ruleBytes += len(file.Data)
		}
	}
	if ruleBytes > maxRuleBytes {
		return fmt.Errorf("it has over %d MiB of rule files", maxRuleBytes>>20)
	}
	for i, chapter := range f.Chapters {
		tick := f.ChapterStarts[i].Tick
		if len(chapter.Snapshot) > maxSnapshotBytes {
			return fmt.Errorf("it has over %d MiB in the checkpoint of tick %d", maxSnapshotBytes>>20, tick)
		}
		commandBytes := 0
		for _, entry := range chapter.Entries {
			commandBytes += len(entry)
		}
		if commandBytes > maxChapterCommandBytes {
			return fmt.Errorf("it has over %d MiB of commands after tick %d", maxChapterCommandBytes>>20, tick)
		}
	}
	return nil
}

// Open returns the recording, to be played under the file's own rules. If this build cannot compile
// some of those, it passes the error to warn and uses the game's current rules in their place.
func (f *File) Open(games []*sim.Rules, warn func(error)) (*Recording, error) {
	game, err := f.findGame(games)
	if err != nil {
		return nil, err
	}
	compiled := map[string]*sim.Rules{}
	for key, stored := range f.Rules {
		var files []rules.File
		for _, file := range stored {
			files = append(files, rules.File(file))
		}
		compiled[key], err = game.With(files)
		if err != nil {
			warn(err)
			compiled[key] = game
		}
	}
	return f.recording(func(key string) *sim.Rules { return compiled[key] }), nil
}

// OpenUnder returns the recording, to be played under the given rules for its game and not its own.
func (f *File) OpenUnder(games []*sim.Rules) (*Recording, error) {
	game, err := f.findGame(games)
	if err != nil {
		return nil, err
	}
	return f.recording(func(string) *sim.Rules { return game }), nil
}

func (f *File) findGame(games []*sim.Rules) (*sim.Rules, error) {
	i := slices.IndexFunc(games, func(game *sim.Rules) bool { return game.Describe().Name == f.Game })
	if i < 0 {
		return nil, fmt.Errorf("%w %.70q", rulestore.ErrNoGame, f.Game)
	}
	return games[i], nil
}

func (f *File) recording(rulesOf func(key string) *sim.Rules) *Recording {
	chapterAt := func(_ context.Context, index int) (*Chapter, error) {
		chapter := f.Chapters[index]
		return &Chapter{
			Rules:    rulesOf(f.ChapterStarts[index].Rules),
			Snapshot: chapter.Snapshot,
			entries:  chapter.Entries,
			hashes:   chapter.Hashes,
		}, nil
	}
	return &Recording{Contents: f.Contents, Chapter: chapterAt}
}
