package sim

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/internal/book"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

// wire is how a game's objects reach clients. Its slices are indexed by kind.
type wire struct {
	schema protocol.Schema
	fog    []visibility.Kind
	// sources fill the values that follow the engine's own: the shared ones, then the private.
	sources [][]source
}

type source struct {
	component int
	shown
}

// The fields that the engine puts before those of a kind's components.
var (
	rememberedField = protocol.Field{Name: "fog.remembered"}
	sinceField      = protocol.Field{Name: "fog.since", Unit: "tick", Recent: true}
	partyFields     = protocol.Fields{{Name: "object.team"}, {Name: "object.seat"}}
)

func newWire(kinds []book.Kind, components []Component) (w wire, err error) {
	for _, c := range components {
		d := c.definition
		for _, key := range d.Keys {
			if !slices.Contains(w.schema.Keys, key) {
				w.schema.Keys = append(w.schema.Keys, key)
			}
		}
		err = errors.Join(err, declare(&w.schema.Commands, d.Commands), declare(&w.schema.Events, d.Events))
	}
	if len(w.schema.Keys) > protocol.MaxKeys {
		err = errors.Join(err, fmt.Errorf("its components declare over %d keys", protocol.MaxKeys))
	}
	for _, kind := range kinds {
		w.addKind(kind, components)
	}
	return w, err
}

func declare(into *[]protocol.Signal, signals []protocol.Signal) error {
	for _, signal := range signals {
		switch i := slices.IndexFunc(*into, func(s protocol.Signal) bool { return s.Name == signal.Name }); {
		case len(signal.Fields) > protocol.MaxArgs:
			return fmt.Errorf("%s has over %d fields", signal.Name, protocol.MaxArgs)
		case i < 0:
			*into = append(*into, signal)
		case !reflect.DeepEqual((*into)[i], signal):
			return fmt.Errorf("two components declare %s differently", signal.Name)
		}
	}
	return nil
}

func exposure(kind book.Kind, components []Component) visibility.Exposure {
	for i, c := range components {
		if kind.Specs[i] != nil && c.definition.Flown {
			return visibility.Flown
		}
	}
	switch kind.Visible {
	case book.Remembered:
		return visibility.Remembered
	case book.Always:
		return visibility.Public
	default:
		return visibility.InSight
	}
}

func (w *wire) addKind(kind book.Kind, components []Component) {
	described := protocol.Kind{Name: kind.Name, Traits: kind.Traits}
	fog := visibility.Kind{Exposure: exposure(kind, components)}
	switch fog.Exposure {
	case visibility.Flown:
		described.Fields = protocol.Fields{sinceField}
	case visibility.Remembered:
		described.Fields = append(protocol.Fields{rememberedField}, partyFields...)
	default:
		described.Fields = slices.Clone(partyFields)
	}

	var shared, private []source
	for i, c := range components {
		for _, s := range c.layout.shown {
			if kind.Specs[i] == nil {
				break
			}
			if spec, can := kind.Specs[i].(interface{ Omits(string) bool }); can && spec.Omits(c.layout.names[s.column]) {
				continue
			}
			field := s.as.Field
			field.Name = c.definition.Name + "." + c.layout.names[s.column]
			if s.to == Owner {
				described.Private = append(described.Private, field)
				private = append(private, source{i, s})
				continue
			}
			if s.to == Teammates {
				fog.TeamOnly = append(fog.TeamOnly, len(described.Fields))
			}
			described.Fields = append(described.Fields, field)
			shared = append(shared, source{i, s})
		}
	}
	fog.Shared = len(described.Fields)
	fog.Private = len(described.Private)
	w.schema.Kinds = append(w.schema.Kinds, described)
	w.fog = append(w.fog, fog)
	w.sources = append(w.sources, append(shared, private...))
}

// A battle of more seats than this is sent in regions, each of which is about a third of a screen.
const seatsWithoutRegions, regionSide = 64, 512

// Scene returns what every player is told on joining. The caller must not change it.
func (w *World) Scene() *protocol.Scene {
	size := w.terrain.Bounds().Max
	scene := &protocol.Scene{
		Game:          w.rules.book.Game,
		Mode:          w.setup.Mode,
		TickMillis:    w.rules.book.TickMillis,
		Teams:         w.setup.Teams,
		UnseatedTeams: w.unseated,
		Seats:         w.setup.Seats,
		Parameters:    w.setup.Parameters,
		Absence:       w.Absence(),
		Schema:        w.rules.wire.schema,
		Map: protocol.Map{
			Width:    int(size.X.Pixels()),
			Height:   int(size.Y.Pixels()),
			Cell:     int(space.Cell.Pixels()),
			Heights:  w.terrain.Heights(),
			Textures: w.land.Textures,
			Ground:   w.land.Ground,
			MarkSize: int(visibility.MarkSize.Pixels()),
		},
	}
	if w.setup.Seats > seatsWithoutRegions {
		scene.Map.Region = regionSide
	}
	for _, p := range w.scenery {
		degrees := (int(p.Heading)*360 + int(space.HalfTurn)) / int(space.FullTurn)
		scene.Map.Scenery = append(scene.Map.Scenery, protocol.Scenery{Kind: int(p.Kind), X: int(p.At.X.Pixels()), Y: int(p.At.Y.Pixels()), Heading: degrees})
	}
	for _, p := range w.land.Places {
		scene.Map.Places = append(scene.Map.Places, protocol.Place{Use: p.Use.String(), Team: int(p.Team), X: int(p.At.X.Pixels()), Y: int(p.At.Y.Pixels()), Radius: int(p.Radius.Pixels())})
	}
	return scene
}
