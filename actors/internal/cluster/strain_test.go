package cluster

import (
	"strings"
	"testing"
	"time"
)

func TestOverloadTakesLastingStrainOfTheNodesOwn(t *testing.T) {
	// A spell is some beats, with the shares of the cores used and of the ticks late. The limit is 0.8.
	type spell struct {
		beats     int
		cpu, late float64
	}
	const n = overloadAfter
	for name, c := range map[string]struct {
		spells []spell
		want   string // after each: + for overloaded
	}{
		"busy and on time":         {[]spell{{100, 0.79, 0.2}}, "-"},
		"out of cores":             {[]spell{{n - 1, 0.81, 0}, {1, 0.81, 0}}, "-+"},
		"late":                     {[]spell{{n - 1, 0.4, 0.3}, {1, 0.4, 0.3}}, "-+"},
		"late for another's fault": {[]spell{{100, 0.3, 1}}, "-"},
		"bursts":                   {[]spell{{n - 1, 1, 1}, {n, 0.1, 0}, {n - 1, 1, 1}}, "---"},
		"strain with short breaks": {[]spell{{n - 1, 1, 1}, {1, 0.1, 0}, {2, 1, 1}}, "--+"},
		"just under the limit":     {[]spell{{n, 0.9, 0}, {100, 0.75, 0}}, "++"},
		"recovery after an age":    {[]spell{{1000, 1, 1}, {n - 1, 0.7, 0}, {1, 0.7, 0}}, "++-"},
	} {
		var strain Strain
		var got strings.Builder
		work := Work{At: time.Unix(1, 0), CPU: time.Hour}
		overloaded := strain.Note(work, 0.8)
		for _, s := range c.spells {
			for range s.beats {
				work = Work{work.At.Add(Beat), work.CPU + time.Duration(s.cpu*float64(Beat)), work.Ticks + 100, work.LateTicks + int64(100*s.late)}
				overloaded = strain.Note(work, 0.8)
			}
			got.WriteString(map[bool]string{true: "+", false: "-"}[overloaded])
		}
		if got.String() != c.want {
			t.Errorf("%s: %s, want %s", name, &got, c.want)
		}
	}
}
