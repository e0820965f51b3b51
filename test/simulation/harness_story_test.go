package simulation

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/cespare/xxhash/v2"
	"github.com/rs/zerolog"
)

// A story is what happened in a run: the faults, the nodes' logs and the players' doings.
type story struct {
	lines []storyLine
	// names replaces players' ids in the text.
	names map[string]string
	// traffic hashes every message with its time, so that two stories are equal only if the runs were.
	traffic xxhash.Digest
}

type storyLine struct {
	at        time.Duration
	who, text string
	isLog     bool // text is a line of JSON from zerolog
}

func (w *world) tell(who, format string, args ...any) {
	if w.violation == nil {
		line := storyLine{at: w.Elapsed(), who: who, text: fmt.Sprintf(format, args...)}
		w.story.lines = append(w.story.lines, line)
	}
}

// logger returns a logger that writes to the story.
func (w *world) logger(who string) zerolog.Logger {
	return zerolog.New(storyWriter{w, who}).Level(zerolog.InfoLevel)
}

type storyWriter struct {
	world *world
	who   string
}

func (s storyWriter) Write(text []byte) (int, error) {
	w := s.world
	w.story.lines = append(w.story.lines, storyLine{at: w.Elapsed(), who: s.who, text: string(text), isLog: true})
	// The runtime turns an actor's panic into a restart, which would otherwise hide it.
	if bytes.Contains(text, []byte("panic: ")) {
		w.violate(noPanic, "%s logged a panic", s.who)
	}
	return len(text), nil
}

var uuidPattern = regexp.MustCompile(`[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`)

func (s *story) String() string {
	var text strings.Builder
	for _, line := range s.lines {
		if line.isLog {
			line.text = describeLogLine(line.text)
		}
		fmt.Fprintf(&text, "%8.3f %-8s %s\n", line.at.Seconds(), line.who, line.text)
	}
	fmt.Fprintf(&text, "the hash of all messages is %016x\n", s.traffic.Sum64())
	return uuidPattern.ReplaceAllStringFunc(text.String(), s.shorten)
}

// shorten returns a player's name, or else the end of the id, which is its random part.
func (s *story) shorten(id string) string {
	if name := s.names[id]; name != "" {
		return name
	}
	return "#" + id[len(id)-4:]
}

func describeLogLine(line string) string {
	var fields map[string]any
	decoder := json.NewDecoder(strings.NewReader(line))
	decoder.UseNumber()
	if decoder.Decode(&fields) != nil {
		return line
	}
	text := fmt.Sprint(fields["message"])
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		if key != "message" && key != "level" && key != "node" && key != "lobby" {
			text += fmt.Sprintf(" %s=%v", key, fields[key])
		}
	}
	return text
}
