package replay

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/fuzztest"
	"github.com/fogline/fogline/sim"
)

func TestADecompressionBombIsRejectedInLittleMemory(t *testing.T) {
	compressor := testutil.Must(zstd.NewWriter(nil))
	for want, body := range map[string][]byte{
		"over 1024 MiB unpacked": bytes.Repeat(compressor.EncodeAll(make([]byte, 1<<20), nil), 100_000),
		// A header that claims a gigabyte, and nothing after it.
		"size exceed": []byte("\x28\xb5\x2f\xfd\xa0\x00\x00\x00\x3f"),
	} {
		fuzztest.Allocates(t, 1, maxWindow, func() {
			if _, err := decompress(body); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		})
	}
}

func TestBadFilesAreRejectedWithTheCause(t *testing.T) {
	rules := tanksWith(nil)
	b := recordBattle(rules)
	good := testutil.Must(testutil.Must(Export(t.Context(), b.Recording)).Marshal())
	with := func(at int, value byte) []byte {
		data := slices.Clone(good)
		data[at] = value
		return data
	}
	edited := func(edit func(*File)) []byte {
		f := testutil.Must(ReadFile(bytes.NewReader(good)))
		edit(f)
		return testutil.Must(f.Marshal())
	}
	tooManyValues := `{"marks":[` + strings.Repeat("{},", maxValues+1) + `{}]}`
	for i, sample := range []struct {
		data []byte
		want string
	}{
		{nil, "it is empty"},
		{[]byte("fogline backup\n\x01"), "not a Fogline replay"},
		{good[:5], "cut short"},
		{good[:len(good)/2], fmt.Sprintf("cut short, after %d of %d bytes", len(good)/2, len(good))},
		{good[:len(good)-1], "cut short"},
		{append(slices.Clone(good), '\n'), "goes on past its end"},
		{with(len(magic), Format+1), "it has format 2, and this build reads up to 1"},
		{with(len(magic)+1, 1), "claims to hold over 1024 MiB"},
		{with(100, ^good[100]), "its checksum is wrong"},
		{edited(func(f *File) { f.Chapters = f.Chapters[1:] }), "it has no battle"},
		{edited(func(f *File) { f.ChapterStarts[2].Tick = 1 }), "damaged"},
		{edited(func(f *File) { f.Chapters[1].Hashes.Table = nil }), "hashes after tick 60 are incomplete"},
		{testutil.Must(encode([]byte(tooManyValues))), "it has over 8388608 values"},
		{
			edited(func(f *File) { f.Chapters[1].Entries[0] = make([]byte, maxChapterCommandBytes) }),
			"over 32 MiB of commands after tick 60",
		},
		{edited(func(f *File) {
			for i := range maxRuleSets {
				f.Rules[fmt.Sprint(i)] = nil
			}
		}), "over 256 sets of rule files"},
		{edited(func(f *File) { f.Rules["key"][0].Data = make([]byte, maxRuleBytes) }), "over 32 MiB of rule files"},
		{edited(func(f *File) { f.Game = "chess" }), `does not have the game "chess"`},
		{
			edited(func(f *File) { f.Chapters[1].Entries = f.Chapters[1].Entries[:2] }),
			"the commands of tick 69 are missing",
		},
		{edited(func(f *File) { f.Chapters[0].Snapshot[50]++ }), "the checkpoint of tick 0: the snapshot is damaged"},
	} {
		var r *Recording
		f, err := ReadFile(bytes.NewReader(sample.data))
		if err == nil {
			r, err = f.Open([]*sim.Rules{rules}, func(err error) { t.Error(err) })
		}
		if err == nil {
			_, err = Verify(t.Context(), r)
		}
		if err == nil || !strings.Contains(err.Error(), sample.want) {
			t.Errorf("sample %d: got %v, want %q", i, err, sample.want)
		}
	}
	people := testutil.Must(ReadFile(bytes.NewReader(good))).ChapterStarts[0].People
	if people[0] != (Person{Name: "Zoë"}) {
		t.Errorf("a file should have names and no ids, and has %v", people)
	}
}
