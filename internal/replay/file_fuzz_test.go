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

// FuzzReplay changes what is inside a file's checksum and compression: its JSON, apart from the
// snapshots, and its first commands. It also reads the same bytes as a whole file and as a compressed
// body. Package sim has fuzz targets for snapshots and rule files.
func FuzzReplay(f *testing.F) {
	games := []*sim.Rules{tanksWith(nil)}
	b := recordBattle(games[0])
	b.ChapterStarts = b.ChapterStarts[:2]
	b.Last = chapterTicks
	valid := testutil.Must(Export(f.Context(), b.Recording))
	valid.Rules = map[string][]ruleFile{"key": {}}
	valid.ChapterStarts = valid.ChapterStarts[:1]
	valid.Chapters = valid.Chapters[:1]
	valid.Last = 4
	first := valid.Chapters[0]
	hashes := &tickHashes{Parts: first.Hashes.Parts[:2], Table: make([]byte, 4*2*hashSize)}
	valid.Chapters[0] = fileChapter{Hashes: hashes}
	f.Add(fencedlog.EncodeJSON(valid), first.Entries[0])
	valid.Chapters[0].Hashes = nil
	valid.Ending.Result = &protocol.Result{Seats: []map[string]int32{{"kills": 1}}}
	f.Add(fencedlog.EncodeJSON(valid), first.Entries[0])
	small := testutil.Must(encode([]byte(`{"marks":[{"tick":1},{"tick":1}]}`)))
	f.Add(small, small[headerSize:len(small)-32])

	f.Fuzz(func(t *testing.T, text, entry []byte) {
		fuzztest.Allocates(t, 1, 3*maxWindow, func() { _, _ = ReadFile(bytes.NewReader(text)) })
		_, _ = decompress(entry)
		var edited File
		if json.Unmarshal(text, &edited) != nil {
			return
		}
		for i := range edited.Chapters {
			edited.Chapters[i].Snapshot = first.Snapshot
			edited.Chapters[i].Entries = [][]byte{entry[:min(len(entry), 200)]}
		}
		if edited.check() == nil {
			useLikeTheCommands(t, &edited, games)
		}
	})
}

// useLikeTheCommands does with a file what the replay commands do. A game's panic comes back as an
// error, so it looks for that too.
func useLikeTheCommands(t *testing.T, f *File, games []*sim.Rules) {
	if all, hashed := f.Ticks(); all < 1 || hashed < 0 || hashed > all {
		t.Fatalf("it has %d ticks, and hashes of %d", all, hashed)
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
	chapter, _ := p.Locate(r.First())
	if err := p.Load(chapter, testutil.Must(r.Chapter(t.Context(), chapter))); err != nil {
		return
	}
	seek(t, p, r, r.First())
	r.Roster(chapter)
	p.View(protocol.AllSeeing, protocol.NoSeat)
	p.View(0, 0)
}
