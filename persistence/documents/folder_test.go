package documents

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/fogline/fogline/protocol"
)

func codeOf(err error) string {
	rejection, _ := errors.AsType[protocol.Error](err)
	return rejection.Code
}

func byPlayer(name string, version *int64) Write {
	return Write{Target: Target{Name: name, Version: version, ByPlayer: true}, Value: []byte("1"), Writable: true}
}

func byServer(name string, version *int64) Write {
	return Write{Target: Target{Name: name, Version: version}, Value: []byte("2")}
}

// wantSave checks a write's outcome, which is its version and access or else its error code. Like the store,
// it keeps nothing of a write that fails.
func wantSave(t *testing.T, f *folder, write Write, want string) {
	t.Helper()
	next := *f
	next.Documents = append([]protocol.Document{}, f.Documents...)
	info, err := next.save(Player("ann"), write, time.Time{})
	got := codeOf(err)
	if err == nil {
		*f = next
		got = fmt.Sprint(info.Version, " ", info.Access)
	}
	if got != want {
		t.Errorf("saving %s gave %q (%v), want %q", write.Name, got, err, want)
	}
}

func TestAVersionNeverMatchesTwice(t *testing.T) {
	f := &folder{}
	wantSave(t, f, byPlayer("a", new(int64(1))), "conflict")
	wantSave(t, f, byPlayer("a", new(int64(0))), "1 owner")
	wantSave(t, f, byPlayer("a", new(int64(0))), "conflict")
	wantSave(t, f, byPlayer("a", new(int64(1))), "2 owner")
	wantSave(t, f, byPlayer("a", new(int64(1))), "conflict")
	wantSave(t, f, byPlayer("a", nil), "3 owner")
	if _, err := f.remove(Target{Name: "a", Version: new(int64(2))}); codeOf(err) != protocol.ErrorConflict {
		t.Errorf("a stale removal gave %v", err)
	}
	if removed, err := f.remove(Target{Name: "a", Version: new(int64(3))}); !removed || err != nil {
		t.Errorf("a removal gave %t and %v", removed, err)
	}
	wantSave(t, f, byPlayer("a", new(int64(0))), "4 owner")
}

func TestAPlayerCannotTakeOverTheServersDocument(t *testing.T) {
	f := &folder{}
	squat := byPlayer("rank", nil)
	squat.Access = protocol.AccessPublic
	wantSave(t, f, squat, "1 public")
	wantSave(t, f, byPlayer("rank", nil), "2 public")
	wantSave(t, f, byServer("rank", new(int64(0))), "3 owner")
	wantSave(t, f, byServer("rank", new(int64(0))), "conflict")
	wantSave(t, f, byPlayer("rank", nil), "forbidden")
	wantSave(t, f, byPlayer("rank", new(int64(1))), "forbidden")
	if _, err := f.remove(Target{Name: "rank", ByPlayer: true}); codeOf(err) != protocol.ErrorForbidden {
		t.Errorf("the player's removal gave %v", err)
	}
}

func TestAServerOnlyDocumentIsNeverWritable(t *testing.T) {
	f := &folder{}
	write := byServer("secret", nil)
	write.Access = protocol.AccessServer
	wantSave(t, f, write, "1 server")
	write.Writable = true
	wantSave(t, f, write, "bad_request")
	write.Access = ""
	wantSave(t, f, write, "bad_request")
	write.Access = protocol.AccessOwner
	wantSave(t, f, write, "2 owner")
}

func TestAPlayerCannotUseUpTheServersRoom(t *testing.T) {
	f := &folder{}
	for i := range protocol.MaxDocuments {
		wantSave(t, f, byPlayer(fmt.Sprint(i), nil), "1 owner")
	}
	wantSave(t, f, byPlayer("more", nil), "full")
	wantSave(t, f, byPlayer("0", nil), "2 owner")
	for i := range protocol.MaxDocumentsBytes / protocol.MaxDocumentBytes {
		large := byServer(fmt.Sprint("large", i), nil)
		large.Value = make([]byte, protocol.MaxDocumentBytes)
		wantSave(t, f, large, "1 owner")
	}
	wantSave(t, f, byServer("more", nil), "full")
}

func TestAnAttemptThatCannotFindItselfDoesNotRepeat(t *testing.T) {
	edits := 0
	once := attempt{id: "mine", edit: func(*folder) (bool, error) {
		edits++
		return true, nil
	}}
	stored := &folder{}
	if err := once.applyTo(stored); err != nil {
		t.Fatal(err)
	}
	for i := range recentChanges {
		if err := once.applyTo(stored); err != nil || edits != 1 {
			t.Fatalf("after %d other changes, it made %d edits: %v", i, edits, err)
		}
		other := attempt{id: fmt.Sprint(i), edit: func(*folder) (bool, error) { return true, nil }}
		if err := other.applyTo(stored); err != nil {
			t.Fatal(err)
		}
	}
	if err := once.applyTo(stored); codeOf(err) != protocol.ErrorUnavailable || edits != 1 {
		t.Errorf("once it was forgotten, it made %d edits: %v", edits, err)
	}
}

func TestValuesAndNamesAreChecked(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }
	text := func(size int) string { return `"` + strings.Repeat("<", size-2) + `"` }
	for value, want := range map[string]string{
		"null":                                 "",
		nested(protocol.MaxDocumentDepth):      "",
		`"\"` + nested(99) + `"`:               "",
		"  " + text(protocol.MaxDocumentBytes): "",
		text(protocol.MaxDocumentBytes + 1):    "too_large",
		nested(protocol.MaxDocumentDepth + 1):  "bad_request",
		"":                                     "bad_request",
		"1 2":                                  "bad_request",
		"\"\xff\"":                             "bad_request",
	} {
		if _, err := CompactValue("it", []byte(value), protocol.MaxDocumentBytes); codeOf(err) != want {
			t.Errorf("%.40q gave %v, want %q", value, err, want)
		}
	}
	for _, name := range []string{"", "..", "a b", "a/b", "é", "a\n", "*", strings.Repeat("a", 65)} {
		if checkName(name) == nil {
			t.Errorf("the name %q was accepted", name)
		}
	}
}
