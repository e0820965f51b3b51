package replay

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/fuzztest"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// FuzzReplay changes a file behind its checksum and compression: any of its keys but the bulky ones, and the first
// of its commands. It reads the same bytes as a whole file and as a packed body too. Package sim has targets for the rest.
func FuzzReplay(f *testing.F) {
	games := []*sim.Rules{release(nil)}
	b := record(games[0])
	b.ChapterStarts = b.ChapterStarts[:2]
	b.Last = chapterTicks
	sound := testutil.Must(Export(f.Context(), b.Recording))
	sound.Rules = map[string][]filedRules{"key": {}}
	sound.ChapterStarts = sound.ChapterStarts[:1]
	sound.Chapters = sound.Chapters[:1]
	sound.Last = 4
	first := sound.Chapters[0]
	sound.Chapters[0] = filedChapter{Evidence: &evidence{first.Evidence.Parts[:2], make([]byte, 4*2*hashSize)}}
	f.Add(fencedlog.EncodeJSON(sound), first.Entries[0])
	sound.Chapters[0].Evidence = nil
	sound.Ending.Result = &protocol.Result{Seats: []map[string]int32{{"kills": 1}}}
	f.Add(fencedlog.EncodeJSON(sound), first.Entries[0])
	small := testutil.Must(seal([]byte(`{"marks":[{"tick":1},{"tick":1}]}`)))
	f.Add(small, small[headSize:len(small)-32])

	f.Fuzz(func(t *testing.T, text, entry []byte) {
		fuzztest.Allocates(t, 1, 3*maxWindow, func() { _, _ = ReadFile(bytes.NewReader(text)) })
		_, _ = unpack(entry)
		var edited File
		if json.Unmarshal(text, &edited) != nil {
			return
		}
		for i := range edited.Chapters {
			edited.Chapters[i].Snapshot = first.Snapshot
			edited.Chapters[i].Entries = [][]byte{entry[:min(len(entry), 200)]}
		}
		if edited.check() == nil {
			use(t, &edited, games)
		}
	})
}

// use does with a file what the commands do. A game's panic is reported as an error, so that too is looked for.
func use(t *testing.T, f *File, games []*sim.Rules) {
	if all, witnessed := f.Ticks(); all < 1 || witnessed < 0 || witnessed > all {
		t.Fatalf("it has %d ticks, and hashes of %d", all, witnessed)
	}
	f.LastOccupants()
	r, err := f.OpenUnder(games)
	if err != nil {
		return
	}
	if _, err = Verify(t.Context(), r); err != nil && strings.Contains(err.Error(), "the game failed") {
		t.Fatal(err)
	}
	p := NewPlayback(&r.Contents)
	if chapter, _ := p.Locate(r.First()); p.Load(chapter, testutil.Must(r.Chapter(t.Context(), chapter))) == nil {
		reach(t, p, r, r.First())
		r.Roster(chapter)
		p.View(protocol.AllSeeing, protocol.NoSeat)
		p.View(0, 0)
	}
}
