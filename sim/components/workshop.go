package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

var workshop = sim.Define[workshopSpec, stateless](sim.Definition{
	Name:    "workshop",
	Doc:     "Repairs its team's other units and structures nearby.",
	Needs:   []string{"body"},
	Install: installWorkshop,
})

type workshopSpec struct {
	Radius space.Dist  `rule:"radius" default:"160" max:"1024" doc:"How near their centres must be."`
	Repair int32       `rule:"repair" min:"1" doc:"The health that each gets back at a time."`
	Every  space.Ticks `rule:"every" default:"1s" min:"1ms" doc:"The time between two repairs."`
}

func installWorkshop(w *sim.World) {
	workshops := sim.TableOf[workshopSpec, stateless](w)
	bodies := BodiesOf(w)
	repairs := sim.QueueOf[Repair](w)
	w.On(sim.PhaseAbsorb, func() {
		for shop := range workshops.All() {
			team := w.Party(shop.ID).Team
			if team == sim.Nobody || space.Ticks(w.Tick())%shop.Spec.Every != 0 {
				continue
			}
			at := bodies.Get(shop.ID).State.At
			bodies.Near(space.Around(at, shop.Spec.Radius), func(b *BodyRow) {
				if b.ID != shop.ID && w.Party(b.ID).Team == team && b.State.At.Sub(at).Within(shop.Spec.Radius) {
					repairs.Post(Repair{Target: b.ID, Amount: shop.Spec.Repair})
				}
			})
		}
	})
}
