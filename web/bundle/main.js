function gt(o,t){let e=o.per||1;return o.unit==="px/tick"?e*t/1e3:o.unit==="turn"?e/360:e}var bt=class{name;traits;slots=new Map;constructor(t,e){this.name=t.name,
this.traits=t.traits??{};for(let n of[!1,!0])for(let[r,s]of((n?t.private:t.fields)??[]).entries()){let i=s.smooth||s.unit==="px"||s.unit==="turn";this.slots.set(
s.name,{field:s,index:r,isPrivate:n,continuous:i,steps:gt(s,e)})}}};var je=(o,t,e,n)=>ze(16,o,t,[e,n]),Ne=(o,t,e)=>ze(17,o,t,e);function ze(o,t,e,n){let r=n.map(s=>s<<1^s>>31);return Uint8Array.from([o,...[t,e,...r].flatMap(Ue)])}
function Ue(o){return o>>>7?[o&127|128,...Ue(o>>>7)]:[o]}var In=250,Wt=class{constructor(t,e){this.scene=t;this.send=e;this.#i=setInterval(()=>{this.#s+=t.tick_ms,(this.#r||this.#s+t.tick_ms>In)&&this.#a()},t.tick_ms)}scene;send;#t=0;#n=0;#e=0;#o=0;#r=!1;#s=0;#i;hold(...t){
let e=this.scene.schema.keys?.reduce((n,r,s)=>t.includes(r)?n|1<<s:n,0);(e??0)!==this.#n&&(this.#n=e??0,this.#a())}aim(t,e){this.#r||=Math.round(t)!==this.#e||Math.
round(e)!==this.#o,this.#e=Math.round(t),this.#o=Math.round(e)}command(t,e={}){let n=this.scene.schema.commands??[],r=n.findIndex(a=>a.name===t);if(r<0)return!1;
let i=(n[r]?.fields??[]).map(a=>Math.round((e[a.name]??0)*gt(a,this.scene.tick_ms)));return this.#c(Ne(++this.#t,r,i)),!0}stop(){clearInterval(this.#i),this.#i=
void 0}#a(){this.#r=!1,this.#s=0,this.#c(je(++this.#t,this.#n,this.#e,this.#o))}#c(t){this.#i!==void 0&&this.send(t)}};var Y=class o{constructor(t,e,n,r){this.width=t;this.height=e;this.cell=n;this.heights=r;this.columns=Math.ceil(t/n),this.rows=Math.ceil(e/n)}width;height;cell;heights;columns;rows;static of(t){
let e=Uint8Array.from(atob(t.heights??""),n=>n.charCodeAt(0));return new o(t.width,t.height,t.cell,e)}cellHeight(t,e){let n=Math.max(0,Math.min(this.columns-1,t)),
r=Math.max(0,Math.min(this.rows-1,e));return this.heights[r*this.columns+n]??0}heightAt(t,e){let n=t/this.cell-.5,r=e/this.cell-.5,s=Math.floor(n),i=Math.floor(
r),a=n-s,c=this.cellHeight(s,i)*(1-a)+this.cellHeight(s+1,i)*a,l=this.cellHeight(s,i+1)*(1-a)+this.cellHeight(s+1,i+1)*a;return c+(l-c)*(r-i)}};var st=class{#t={};on(t,e){let n=this.#t[t]??new Set;return this.#t[t]=n.add(e),()=>n.delete(e)}emit(t,...e){for(let n of this.#t[t]??[])n(...e)}};var vt=class extends Error{};function C(o){throw new vt(o)}var We=o=>o<=4294967295?o:C("a number is over 32 bits"),xt=(o,t)=>t<<-(o.wrap??0)>>>-(o.wrap??0)|0,wt=(o,t)=>t<<
-(o.wrap??0)>>-(o.wrap??0),Vt=class{constructor(t){this.bytes=t}bytes;#t=0;get done(){return this.#t===this.bytes.length}byte(){return this.bytes[this.#t++]??C(
"the batch ends early")}uvarint(){for(let t=0,e=1;;e*=128){let n=this.byte();if(t=We(t+(n&127)*e),n<128)return t}}take(t){return t>this.bytes.length-this.#t&&C(
"a section is longer than the batch"),this.#t+=t,this.bytes.subarray(this.#t-t,this.#t)}},Lt=class{constructor(t){this.bytes=t}bytes;#t=0;bit(){return(this.bytes[this.#t>>
3]??C("a section ends early"))>>7-(this.#t++&7)&1}unsigned(t=0){let e=t;for(;!this.bit();)e++;let n=1;for(;e-- >0;)n=n*2+this.bit();return We(n-2**t)}signed(t=0){
let e=this.unsigned(t);return e>>>1^-(e&1)}whole(t,e){let n=this.signed(t.order);return xt(t,t.recent&&!t.wrap?n+e:n)}};var $t=class{constructor(t,e,n){this.id=t;this.kind=e;this.view=n}id;kind;view;shared=[];private;upcoming;has(t){let e=this.kind.slots.get(t);return e!==void 0&&
(!e.isPrivate||this.private!==void 0)}get(t,e=0){let n=this.kind.slots.get(t),r=n&&(n.isPrivate?this.private:this.shared)?.[n.index];if(!n||r===void 0)return e;
let s=n.continuous&&!n.isPrivate?this.upcoming?.[n.index]:void 0,i=s===void 0?0:wt(n.field,s-r);return(r+i*this.view.fraction)/n.steps}get team(){return this.get(
"object.team",-1)}get seat(){return this.get("object.seat",-1)}get remembered(){return this.get("fog.remembered")!==0}};function be(o,t,e,n){let r=t.map(jn);for(let i=0;o.bit();i++){i+=o.unsigned();let a=r[i]??C("a change is past the last object");r[i]=o.bit()?void 0:Nn(o,a)}let s=r.
filter(i=>i!==void 0);for(let i=t.at(-1)?.id??0;o.bit();)i=i+o.signed()+1>>>0,s.push(zn(o,i,e,n));return s.sort((i,a)=>i.id-a.id),s.some((i,a)=>i.id===s[a-1]?.id)&&
C("an id was created while held"),s}function jn(o){let{fields:t,values:e,slopes:n}=o;return n.some(Boolean)?{...o,values:t.map((r,s)=>xt(r,(e[s]??0)+(n[s]??0)))}:
o}function Nn(o,t){let e=[...t.values],n=[...t.slopes],r=[];for(let[s,i]of t.fields.entries())if(i.smooth){let a=o.signed();e[s]=xt(i,(e[s]??0)+a),n[s]=wt(i,(n[s]??
0)+a)}else r.push([s,i]);for(let s=0;o.bit();s++){s+=o.unsigned();let[i,a]=r[s]??C("a change is past the last field");e[i]=xt(a,(e[i]??0)+o.signed())}return{...t,
values:e,slopes:n}}function zn(o,t,e,n){let r=o.unsigned(),s=e[r]??C("a kind is not in the schema"),i=[],a=[];for(let c of s)i.push(o.whole(c,n)),a.push(c.smooth?
wt(c,o.signed()):0);return{id:t,kind:r,fields:s,values:i,slopes:a}}var ge=1,ve=2,J={objects:1,marks:2,events:3,private:4,privateEvents:5},Ve=5,Un=Uint8Array.of(0),Q={epoch:0,tick:0,objects:[],privateObjects:[],marks:new Set,events:[],
privateEvents:[],ack:0},$e=o=>o[0]===ge||o[0]===ve,kt=class{#t;#n;#e;#o=Q;#r=!1;constructor(t){this.#t=t.kinds?.map(e=>e.fields??[])??[],this.#n=t.kinds?.map(e=>e.
private??[])??[],this.#e=t.events??[]}apply(t){let e;try{e=this.#s(new Vt(t))}catch(n){if(!(n instanceof vt))throw n;e="malformed"}return e!=="stale"&&(this.#r=
typeof e=="object"),typeof e=="object"&&(this.#o=e),e}#s(t){let[e,n,r]=[t.byte(),t.uvarint(),t.uvarint()];if(e!==ge&&e!==ve)return"malformed";if(n<this.#o.epoch)
return"stale";if(e===ge){if(!this.#r||n>this.#o.epoch||r>this.#o.tick+1)return"gap";if(r<=this.#o.tick)return"stale"}let s=e===ve?Q:this.#o,i=Wn(t),a=l=>new Lt(
i.get(l)??Un),c=a(J.private);return{epoch:n,tick:r,objects:be(a(J.objects),s.objects,this.#t,r),marks:Vn(a(J.marks),s.marks),events:Le(a(J.events),this.#e,r),privateObjects:be(
c,s.privateObjects,this.#n,r),ack:i.has(J.private)?s.ack+c.signed()>>>0:s.ack,privateEvents:Le(a(J.privateEvents),this.#e,r)}}};function Wn(o){let t=new Map;for(;!o.
done;){let e=o.byte();t.has(e)&&Object.values(J).includes(e)&&C("a section appears twice"),t.set(e,o.take(o.uvarint()))}return t}function Vn(o,t){let e=new Set(
t);for(let n=0;o.bit();)n=n+o.unsigned(Ve)>>>0,e.delete(n)||C("a mark was removed while not held");for(let n=0;o.bit();)n=n+o.unsigned(Ve)>>>0,e.has(n)&&C("a ma\
rk was created while held"),e.add(n);return e}function Le(o,t,e){let n=[];for(;o.bit();){let r=o.unsigned(),s=t[r]??C("an event is not in the schema");n.push({kind:r,
signal:s,values:s.fields?.map(i=>o.whole(i,e))??[]})}return n}var X=class extends st{constructor(e,n){super();this.scene=e;this.kinds=n}scene;kinds;entities=new Map;marks=new Map;frame=Q;fraction=0;get tick(){return this.frame.
tick+this.fraction}secondsUntil(e){return(e-this.tick)*this.scene.tick_ms/1e3}having(e){return[...this.entities.values()].filter(n=>n.has(e))}apply(e){let{entities:n,
marks:r}=this,s=this.frame!==Q&&e.epoch===this.frame.epoch&&e.tick===this.frame.tick,i=this.#t(e);this.marks=new Map([...e.marks].map(a=>[a,r.get(a)??this.#n(a)])),
this.frame=e;for(let a of n.values())this.entities.get(a.id)!==a&&this.emit("remove",a);for(let a of i)this.emit(n.get(a.id)===a?"update":"create",a);for(let a of r.
values())this.marks.has(a.id)||this.emit("markRemove",a);for(let a of this.marks.values())r.has(a.id)||this.emit("markCreate",a);if(!s)for(let a of[...e.events,
...e.privateEvents])this.emit("event",this.#e(a));this.emit("tick",e)}#t(e){let n=new Map(e.privateObjects.map(i=>[i.id,i.values])),r=new Map,s=[];for(let{id:i,
kind:a,values:c}of e.objects){let l=this.kinds[a];if(!l)continue;let m=this.entities.get(i),d=m?.kind===l?m:new $t(i,l,this),h=n.get(i);(d!==m||!_e(d.shared,c)||
!_e(d.private,h))&&s.push(d),d.shared=c,d.private=h,d.upcoming=void 0,r.set(i,d)}return this.entities=r,s}#n(e){let{width:n,mark_size:r}=this.scene.map,s=Math.ceil(
n/r);return{id:e,size:r,x:(e%s+.5)*r,y:(Math.floor(e/s)+.5)*r}}#e({signal:e,values:n}){let r=e.fields?.map((s,i)=>[s.name,(n[i]??0)/gt(s,this.scene.tick_ms)]);return{
name:e.name,values:Object.fromEntries(r??[])}}};function _e(o,t){return o===t||o!==void 0&&t!==void 0&&o.every((e,n)=>e===t[n])}var _t=class{id;seat;team;scene;kinds;terrain;scenery;view;controls;roster=new Map;constructor({id:t,seat:e,team:n,scene:r},s){this.id=t,this.seat=e,this.team=n,
this.scene=r,this.kinds=(r.schema.kinds??[]).map(i=>new bt(i,r.tick_ms)),this.terrain=Y.of(r.map),this.scenery=(r.map.scenery??[]).flatMap(i=>{let a=this.kinds[i.
kind];return a?[{...i,kind:a}]:[]}),this.view=new X(r,this.kinds),this.controls=new Wt(r,s)}teamOf(t){return t%this.scene.teams}};var Z={replaced:4e3,wrongProtocol:4001,tokenRefused:4002};var He=2e3,$n=5,_n=32,Mt=class extends st{welcome;battle;ping;#t;#n=setTimeout(()=>this.#m(),He);#e;#o=0;#r=0;constructor({url:t,name:e,token:n,WebSocket:r=WebSocket}){
super(),this.#t=new r(t),this.#t.binaryType="arraybuffer",this.#t.onopen=()=>this.#l({type:"hello",protocol:1,name:e,token:n}),this.#t.onerror=()=>{},this.#t.onclose=
({code:s,reason:i})=>this.#s({code:s,reason:i}),this.#t.onmessage=({data:s})=>{this.#r=0,typeof s=="string"?this.#i(JSON.parse(s)):this.#a(new Uint8Array(s))}}play(t,e){
this.#l({type:"play",game:t,mode:e})}leave(){this.#l({type:"leave"})}close(){clearTimeout(this.#n),this.#c(),this.#t.onmessage=this.#t.onclose=null,this.#t.close(
1e3)}#s(t){this.close(),this.emit("closed",t)}#i(t){switch(t.type){case"welcome":this.welcome=t,this.#m(),this.emit("welcome",t);break;case"battle":this.#c(),this.#e=
new kt(t.scene.schema),this.battle=new _t(t,e=>this.#d(e)),this.emit("battle",this.battle);break;case"roster":if(!this.battle)break;this.battle.roster=new Map(t.
seats?.map(({seat:e,name:n})=>[e,n])),this.emit("roster",this.battle);break;case"ended":this.#c(),this.emit("ended",t);break;case"pong":this.ping=De()-t.id>>>0;
break;case"error":this.emit("refused",t);break}}#a(t){if(!this.#e||!$e(t))return;let e=this.#e.apply(t);typeof e=="object"?(this.#o=0,this.battle?.view.apply(e)):
e!=="stale"&&this.#o++%_n===0&&this.#l({type:"resync"})}#c(){this.battle?.controls.stop(),this.battle=this.#e=void 0,this.#o=0}#m(){clearTimeout(this.#n),this.#n=
setTimeout(()=>this.#m(),He),this.#r++>=$n?this.#s({code:1006,reason:"the server does not answer"}):this.welcome&&this.#l({type:"ping",id:De()})}#l(t){this.#d(JSON.
stringify(t))}#d(t){this.#t.readyState===this.#t.OPEN&&this.#t.send(t)}},De=()=>performance.now()>>>0;function Ht(o,t,e=0){let n=Math.max(0,-o.secondsUntil(t.get("fog.since"))-e),r=t.kind.traits.projectile?.gravity??0,s=i=>t.get(`projectile.${i}`)+t.get(`project\
ile.v${i}`)*n;return{x:s("x"),y:s("y"),z:s("z")-r*n*n/2}}var Pt=class{constructor(t){this.tickMs=t}tickMs;#t=[];#n=0;#e=Number.NEGATIVE_INFINITY;#o=0;arrived(t,e){this.#t=[...this.#t.slice(-63),e-t*this.tickMs];let n=[
...this.#t].sort((r,s)=>r-s);this.#n=(n[Math.floor(n.length*.9)]??0)+this.tickMs}tickAt(t){let e=this.#n-this.#e,n=Math.max(0,t-this.#o)*.1;return this.#e=Math.
abs(e)>400?this.#n:this.#e+Math.max(-n,Math.min(n,e)),this.#o=t,(t-this.#e)/this.tickMs}};var Hn=64,St=class extends X{constructor(e,n=()=>performance.now()){super(e.scene,e.kinds);this.now=n;this.#n=new Pt(e.scene.tick_ms),e.on("tick",r=>this.#r(r)),
e.frame!==Q&&this.#r(e.frame)}now;#t=[];#n;#e=-1;advance(e=this.now()){let n=this.#n.tickAt(e);for(;this.#t[0]&&this.#o(this.#t[0],n);)this.#s();let r=this.#t[0];
if(r?.tick===this.frame.tick+1){this.fraction=Math.max(this.fraction,n-this.frame.tick);for(let{id:s,kind:i,values:a}of r.objects){let c=this.entities.get(s);c&&
c.kind===this.kinds[i]&&(c.upcoming=a)}}}#o(e,n){return e.tick<=n||e.epoch!==this.frame.epoch||e.epoch!==this.#e}#r(e){e.epoch!==this.#e&&(this.#n=new Pt(this.scene.
tick_ms)),this.#e=e.epoch,this.#n.arrived(e.tick,this.now()),this.#t.push(e)>Hn&&this.#s()}#s(){let e=this.#t.shift();this.fraction=0,e&&this.apply(e)}};var Ge={KeyW:"forward",ArrowUp:"forward",KeyS:"back",ArrowDown:"back",KeyA:"left",ArrowLeft:"left",KeyD:"right",ArrowRight:"right",Space:"brake",Mouse0:"fire",Tab:"\
scoreboard"},qe={KeyR:"reload",KeyQ:"beacon",Mouse2:"beacon"},Dt=class{constructor(t,e,n){this.controls=t;this.camera=e;let r=(s,i)=>addEventListener(s,i,{signal:n});
r("keydown",s=>{s.ctrlKey||s.metaKey||s.altKey||!(s.code in Ge||s.code in qe)||(s.preventDefault(),this.#e(s.code))}),r("keyup",s=>this.#o(s.code)),r("mousemove",
s=>this.#n(s)),r("mousedown",s=>{this.#n(s),s.target===e.canvas&&this.#e(`Mouse${s.button}`)}),r("mouseup",s=>this.#o(`Mouse${s.button}`)),r("contextmenu",s=>s.
preventDefault()),r("blur",()=>this.#o(...this.#t))}controls;camera;cursor={x:innerWidth/2,y:innerHeight/3};#t=new Set;get held(){return[...this.#t].flatMap(t=>Ge[t]??
[])}aim(){let{x:t,y:e}=this.camera.toMap(this.cursor);this.controls.aim(t,e)}#n(t){this.cursor={x:t.clientX,y:t.clientY},this.aim()}#e(t){if(this.#t.has(t))return;
this.#t.add(t),this.controls.hold(...this.held);let e=qe[t];e&&this.controls.command(e,{...this.camera.toMap(this.cursor)})}#o(...t){for(let e of t)this.#t.delete(
e);this.controls.hold(...this.held)}};var w=Math.PI*2,tt=o=>o/360*w,b=(o,t=0,e=1)=>Math.max(t,Math.min(e,o)),P=(o,t,e)=>o+(t-o)*e,N=(o,t)=>Math.hypot(t.x-o.x,t.y-o.y),Gt=(o,t)=>Math.atan2(t.y-o.y,t.
x-o.x),I=(o,t)=>P(o,t,Math.random()),Tt=(o,t)=>Math.atan2(Math.sin(t-o),Math.cos(t-o)),H=(o,t)=>1-Math.exp(-o*t);function O(o,t,e){let n=b((e-o)/(t-o));return n*
n*(3-2*n)}function k(o,t,e,n=0){let[r,s]=[Math.cos(t),Math.sin(t)];return{x:o.x+e*r-n*s,y:o.y+e*s+n*r}}function it(o,t){let e=Math.imul(o,668265261)^Math.imul(t+
40503,374761393);return e=Math.imul(e^e>>>15,2246822507),e=Math.imul(e^e>>>13,3266489909),(e>>>8)/2**24}function z(o,t){let e=it(o,t)*16777216;return()=>it(e++,
t)}function R(o,t){let e=Math.floor(o),n=Math.floor(t),r=O(0,1,o-e),s=P(it(e,n),it(e+1,n),r),i=P(it(e,n+1),it(e+1,n+1),r);return P(s,i,O(0,1,t-n))}var Ke='"Segoe UI", system-ui, "Liberation Sans", sans-serif';function et(o,t){let e=o.getContext("2d",t);if(!e)throw new Error("this browser has no 2D canvas");
return e}function F(o,t=o,e){return et(Object.assign(document.createElement("canvas"),{width:o,height:t}),e)}function At(o,t,e){let n=(s,i)=>Number.parseInt(s.slice(
i,i+2),16);return`#${[1,3,5].map(s=>Math.round(n(o,s)*(1-e)+n(t,s)*e)).map(s=>s.toString(16).padStart(2,"0")).join("")}`}var f=(o,t)=>At(o,t>0?"#fff8e0":"#0a101\
8",Math.abs(t));function y(o,t,e,n,r){o.beginPath(),o.arc(t,e,n,0,w),o.fillStyle=r,o.fill()}function V(o,t,e,n,r,s=1){o.beginPath(),o.arc(t.x,t.y,e,-w/4,(s-.25)*
w),g(o,n,r)}function v(o,t,e,n,r,s,i=0){o.beginPath(),o.roundRect(t-n/2,e-r/2,n,r,i),o.fillStyle=s,o.fill()}function S(o,t,e){o.beginPath();for(let{x:n,y:r}of t)
o.lineTo(n,r);o.closePath(),o.fillStyle=e,o.fill()}var qt=[[1,0],[-.7,.75],[-.3,0]];function W(o,t,e){let n=e.map(([r,s])=>({x:r*o,y:s*t}));return[...n,...n.map(
({x:r,y:s})=>({x:r,y:-s})).reverse()]}function D(o,t,e,n,r){o.beginPath(),o.moveTo(t.x,t.y),o.lineTo(e.x,e.y),g(o,n,r)}function g(o,t,e){o.strokeStyle=t,o.lineWidth=
e,o.stroke()}function T(o,t,e,n){o.save(),o.translate(t.x,t.y),o.rotate(e),n(),o.restore()}function xe(o){let t=tt(o.get("body.heading"));return{x:o.get("body.x"),y:o.get("body.y"),heading:t,traits:o.kind.traits}}function Ye({x:o,y:t,heading:e,kind:n}){
return{x:o,y:t,heading:tt(e),traits:n.traits}}function E(o){let t=o?.circles?.map(({x:e=0,y:n=0,radius:r})=>Math.hypot(e,n)+r)??[];return Math.max(4,Math.hypot(
o?.length??0,o?.width??0)/2,...t)}function L(o){let t=E(o)*1.6;return{length:o?.length||t,width:o?.width||t}}function Et(o){return(o?.circles?.length?o.circles:
[{radius:E(o)*.8}]).map(({x:e=0,y:n=0,radius:r})=>({x:e,y:n,radius:r}))}function Je(o,t){let{body:e}=o.traits,{x:n,y:r}=k({x:0,y:0},-o.heading,t.x-o.x,t.y-o.y);
return e?.length&&e.width?Math.abs(n)<=e.length/2&&Math.abs(r)<=e.width/2:Et(e).some(s=>Math.hypot(n-s.x,r-s.y)<=s.radius)}var Ct=64,Qe=new Map;function Xe(o,t,e,n,r){let s=Qe.get(t);if(!s){let i=F(Ct*2);i.setTransform(Ct,0,0,Ct,Ct,Ct),r(i),s=i.canvas,Qe.set(t,s)}o.imageSmoothingEnabled=
!1,o.drawImage(s,e.x-n,e.y-n,n*2,n*2),o.imageSmoothingEnabled=!0}function Ze(o,{x:t,y:e},n,r){let s=o.createRadialGradient(t-n*.1,e-n*.12,0,t,e,n);for(let[i,a]of r)
s.addColorStop(i,a);y(o,t,e,n,s)}var tn={x:0,y:0};function at(o,t,e,n){Xe(o,`glow ${n}`,t,e,r=>Ze(r,tn,1,[[0,n],[.45,`${n}a0`],[1,`${n}00`]]))}function en(o,t,e,n,r){
Xe(o,`billow ${n} ${r}`,t,e,s=>{let i=z(r,7),a=f(n,-.18);for(let c=14,l=0;l<c;l++){let m=k(tn,l*w*.382+i(),.66*Math.sqrt(1-l/c));Ze(s,m,.22+i()*.12+l*.012,[[0,f(
n,.16)],[.7,`${n}d8`],[1,`${a}00`]])}})}var Dn=500,Gn=[[0,0],[.16,.3],[.22,.1],[.5,.13],[1,0]],nn={x:7,y:-4},qn=[["chip","wave","puff"],["light","flame","spark"]],Kt=class{#t=[];add(t){this.#t.push({...t,
age:0})>Dn&&this.#t.shift()}update(t){let e=1-H(4.5,t);for(let n of this.#t){let{angle:r=0,speed:s=0}=n,i=n.form==="puff"?1:0;n.x+=(Math.cos(r)*s+nn.x*i)*t,n.y+=
(Math.sin(r)*s+nn.y*i)*t,n.speed=s*e,n.age+=t/n.seconds}this.#t=this.#t.filter(n=>n.age<1)}draw(t){t.save();for(let e of qn){for(let n of this.#t)e.includes(n.form)&&
Kn(t,n,n.age);t.globalCompositeOperation="lighter"}t.restore()}};function Kn(o,t,e){let{x:n,y:r,color:s,angle:i=0,speed:a=0,opacity:c=1}=t,l=P(...t.size,1-(1-e)**
2);switch(o.globalAlpha=c*(1-e**(t.form==="chip"?4:1.4)),t.form){case"puff":en(o,t,l,s,Math.floor(Math.abs(i)*100)%3);break;case"light":at(o,t,l,s);break;case"w\
ave":V(o,t,l,s,3*(1-e));break;case"spark":{let m=1+a*.035;D(o,t,{x:n-Math.cos(i)*m,y:r-Math.sin(i)*m},s,l);break}case"chip":T(o,t,i+a/12,()=>{o.fillStyle=s,o.fillRect(
-l,-l/2,l*2,l)});break;case"flame":T(o,t,i,()=>{S(o,W(l,l,Gn),s)});break}}var we="#b9a47c",ke="#3a3734",on="#c9c6bd",Me="#ff7a22",Yt="#ffe3a0",ct=class{constructor(t,e){this.ground=t;this.camera=e}ground;camera;particles=new Kt;muzzleFlash(t,e,n){
this.#e(t,{form:"flame",color:Yt,seconds:.1,size:[n*6,n*8],angle:e}),this.#e(t,{form:"light",color:Me,seconds:.14,size:[n*6,n*8],opacity:.7});for(let r=1.5;r<n*
1.2;r++){let s={angle:e+I(-.5,.5),speed:I(20,110),opacity:.4};this.#e(t,{form:"puff",color:on,seconds:I(.5,1),size:[n,n*3.5],...s})}}ricochet(t,e){e?(this.#e(t,
{form:"light",color:Yt,seconds:.12,size:[6,10]}),this.#n(t,6,190,{form:"spark",color:Yt,seconds:.3,size:[1.1,.5]})):(this.#n(t,3,35,{form:"puff",color:we,seconds:.7,
size:[3,9],opacity:.7}),this.#t(t,3,8))}explosion(t,e){let n=e;this.#e(t,{form:"wave",color:"#fff4dc",seconds:.35,size:[n*.3,n*1.25],opacity:.6}),this.#n(t,6,n*
4.5,{form:"puff",color:we,seconds:.9,size:[n*.15,n*.4],opacity:.5}),this.#n(t,6,n*2.8,{form:"puff",color:ke,seconds:1.5,size:[n*.3,n*.55],opacity:.6}),this.#n(t,
5,n*2.6,{form:"puff",color:"#f0561c",seconds:.6,size:[n*.3,n*.5]}),this.#n(t,4,n*1.7,{form:"puff",color:"#ffb338",seconds:.45,size:[n*.25,n*.42]}),this.#e(t,{form:"\
light",color:Me,seconds:.3,size:[n*.8,n*1.1],opacity:.55}),this.#e(t,{form:"light",color:Yt,seconds:.15,size:[n*.4,n*.7]}),this.#n(t,12,n*10,{form:"spark",color:"\
#ffc060",seconds:.6,size:[1.4,.6]}),this.#t(t,n*.55,24)}wreck(t,e){this.explosion(t,e*1.3),this.#n(t,14,e*9,{form:"chip",color:"#24272b",seconds:2.5,size:[2.4,1.6]}),
this.#n(t,4,50,{form:"puff",color:ke,seconds:3.5,size:[e*.25,e*.7],opacity:.45}),this.#n(t,4,40,{form:"light",color:Me,seconds:2.5,size:[e*.25,2],opacity:.8})}smoulder(t){
this.#n(t,1,25,{form:"puff",color:ke,seconds:1.5,size:[3,11],opacity:.6})}shellSmoke(t,e){this.#e(t,{form:"puff",color:on,seconds:.55,size:[e*.8,e*2],opacity:.28})}trackMarks(t){
if(!this.camera.shows(t,300))return;let{length:e,width:n}=L(t.traits.body),r=i=>{i.fillStyle="#2b211244";for(let a of[-.5,.27])i.fillRect(-1.3,a*n,2.6,n*.23)};if(this.
ground.stain({x:t.x,y:t.y,angle:t.heading,reach:n,seconds:14,paint:r}),Math.random()>.35)return;let s=k(t,t.heading,-e/2,n*(Math.random()<.5?-.38:.38));this.#n(
s,1,14,{form:"puff",color:we,seconds:.9,size:[4,11],opacity:.3})}#t({x:t,y:e},n,r){let s=i=>{let a=z(t,e),c={x:0,y:0};for(let l of[1.15,.85,.6]){let m=Array.from(
{length:26},(d,h)=>k(c,(h+a())/26*w,n*l*(h%2?.55:.65+a()*.35)));S(i,m,"#24190f30")}y(i,n*.05,n*.06,n*.3,"#a8906440"),y(i,0,0,n*.27,"#17100a70")};this.ground.stain(
{x:t,y:e,angle:0,reach:n*1.2,seconds:r,paint:s})}#n(t,e,n,r){for(let s=0;s<e;s++){let i=r.seconds*I(.6,1);this.#e(t,{...r,seconds:i,angle:I(0,w),speed:n*I(.3,1)})}}#e(t,e){
this.camera.shows(t,120)&&this.particles.add({...e,x:t.x,y:t.y})}};var Yn=10,Jn=256,Jt=class{constructor(t,e){this.terrain=t;let n=Math.max(8,Math.ceil(Math.max(t.width,t.height)/Jn)),r=Math.ceil(t.width/n);this.cell=n,this.columns=
r,this.rows=Math.ceil(t.height/n),this.seen=new Float32Array(r*this.rows),this.#t=this.seen.map((s,i)=>t.heightAt((i%r+.5)*n,(Math.floor(i/r)+.5)*n)),this.#n=this.#t.
slice(),this.#e=this.#t.slice();for(let s of e)this.#r(this.#n,s)}terrain;cell;columns;rows;seen;#t;#n;#e;survey(t,e){this.seen.fill(0),this.#e.set(this.#n);for(let n of e)
this.#r(this.#e,n);for(let n of t){let r=(n.traits.sight?.range??0)/this.cell,s=this.#o(n)+(n.traits.sight?.mast??0),i=Math.ceil(r*w*1.3);for(let a=0;a<i;a++)this.#s(
n.x/this.cell,n.y/this.cell,s,a/i*w,r)}}#o(t){return this.terrain.heightAt(t.x,t.y)+(t.traits.body?.height??0)}#r(t,e){if(!e.traits.opaque)return;let{cell:n,columns:r}=this,
[s,i]=[E(e.traits.body),this.#o(e)],a=c=>Math.max(0,Math.floor((c-s)/n));for(let c=a(e.y);c<this.rows&&c*n<e.y+s;c++)for(let l=a(e.x);l<r&&l*n<e.x+s;l++){let m=c*
r+l;Je(e,{x:(l+.5)*n,y:(c+.5)*n})&&(t[m]=Math.max(t[m]??0,i))}}#s(t,e,n,r,s){let{seen:i,columns:a,rows:c}=this,l=Math.cos(r),m=Math.sin(r),d=Number.NEGATIVE_INFINITY,
h=1;for(let p=.5;p<s+2;p++){let x=Math.floor(t+l*p),A=Math.floor(e+m*p);if(x<0||A<0||x>=a||A>=c)return;let U=A*a+x,$=this.#t[U]??0,_=this.#e[U]??0;_===$&&(h=O(-4,
4,$+Yn-n-d*p)),i[U]=Math.max(i[U]??0,p<s-3?h:h*O(s+2,s-3,p)),d=Math.max(d,(_-n)/p)}}};var Qn=.1,Xn=178,lt=class{#t;#n;#e;#o;#r;#s=Number.POSITIVE_INFINITY;constructor(t,e){this.#t=new Jt(t,e);let{columns:n,rows:r,cell:s,seen:i}=this.#t;this.#n=F(
n,r),this.#e=new ImageData(n,r),this.#o=i.slice(),this.#r=i.slice();for(let a=0;a<i.length;a++){let[c,l]=[a%n*s,Math.floor(a/n)*s],m=R((c+l)/260,(l-c)/170)*.65+
R(c/70,l/50)*.35;this.#e.data.set([8+m*30,14+m*36,30+m*44],a*4)}}update(t,e,n){let{seen:r,columns:s}=this.#t;this.#s+=n,this.#s>=Qn&&(this.#s=0,this.#t.survey(t,
e),rn(r,this.#r,1,s),rn(this.#r,r,s,r.length));let i=H(9,n),a=this.#o,c=this.#e.data;for(let l=0;l<r.length;l++){let m=a[l]??0,d=(r[l]??0)-m,h=m+(Math.abs(d)<.004?
d:d*i);a[l]=h,c[l*4+3]=(1-h)*Xn}this.#n.putImageData(this.#e,0,0)}draw(t){let{columns:e,rows:n,cell:r}=this.#t;t.drawImage(this.#n.canvas,0,0,e*r,n*r)}};function rn(o,t,e,n){
for(let r=0;r<o.length;r+=n)for(let s=r,i=r+n;s<i;s++){let a=o[s-e<r?s:s-e]??0,c=o[s+e>=i?s:s+e]??0;t[s]=(a+(o[s]??0)+c)/3}}var Zn=[84,132,68],to=[132,158,80],eo=[184,172,108],no=[206,194,164],oo=[62,108,62],ro=[150,126,88],so=[156,138,104],sn=16;function io(o,t,e,n,r){let s=new Float32Array(
r*r),i=[-.4,0,.4].map(a=>a*o.cell);for(let a=0;a<s.length;a++){let c=0;for(let l of i)for(let m of i)c+=o.heightAt(t+a%r*n+l,e+Math.floor(a/r)*n+m);s[a]=c/9}return{
x:t,y:e,step:n,count:r,at:(a,c)=>s[c*r+a]??0}}function mt(o,t,e){return e===0?o:[P(o[0],t[0],e),P(o[1],t[1],e),P(o[2],t[2],e)]}function ao(o,t,e,n,r){let s=o*.8+
t*.6,i=t*.8-o*.6,a=R(s/7,i/7)*.45+R(o/19,t/19)*.55,c=e+(a-.5)*22,l=mt(Zn,to,O(5,65,c));l=mt(l,eo,O(60,120,c)),l=mt(l,no,O(115,175,c)),l=mt(l,oo,O(.5,.85,R(s/70,
i/70)*.7+a*.3)*.4),l=mt(l,ro,O(.68,.8,R(s/110+40,i/110)*.72+a*.28)*.7),l=mt(l,so,O(.75,1.15,Math.hypot(n,r)+(a-.5)*1.1)*.55);let m=Math.tanh((n*.63+r*.77)*1.7)+
(a-.5)*.2;return m<0?[l[0]*(1+m*.42),l[1]*(1+m*.38),l[2]*(1+m*.34)]:[l[0]*(1+m*.3),l[1]*(1+m*.24),l[2]*(1+m*.16)]}function Se(o,t,e,n,r){let s=Math.ceil(n/r)+5,
i=io(t,e.x-2*r,e.y-2*r,r,s),a=new ImageData(s,s);for(let l=1;l<s-1;l++)for(let m=1;m<s-1;m++){let d=(i.at(m+1,l)-i.at(m-1,l))/(2*r),h=(i.at(m,l+1)-i.at(m,l-1))/
(2*r),p=ao(i.x+m*r,i.y+l*r,i.at(m,l),d,h);a.data.set(p,(l*s+m)*4),a.data[(l*s+m)*4+3]=255}let c=F(s);return c.putImageData(a,0,0),o.drawImage(c.canvas,i.x-r/2,i.
y-r/2,s*r,s*r),i}function co(o,{x:t,y:e,step:n,count:r,at:s}){let i=[[0,0,1,0],[1,0,1,1],[1,1,0,1],[0,1,0,0]],a=(c,l)=>Math.floor((s(c,l)+.37)/sn);o.beginPath();
for(let c=0;c<r-1;c++)for(let l=0;l<r-1;l++){let m=0;for(let[d,h,p,x]of i){let A=a(l+d,c+h),U=a(l+p,c+x);if(A===U)continue;let $=s(l+d,c+h),_=b((Math.max(A,U)*sn-
.37-$)/(s(l+p,c+x)-$));o[m++%2?"lineTo":"moveTo"](t+(l+P(d,p,_))*n,e+(c+P(h,x,_))*n)}}g(o,"#2a24103a",.75)}function lo(o,t,e,n){let r=z(e.x,e.y);for(let s=0;s<n*
n/150;s++){let i=e.x+2+r()*(n-4),a=e.y+3+r()*(n-4),c=r();if(c<.04+t.heightAt(i,a)/700){let l=.4+r()*.8;y(o,i+.4,a+.5,l,"#141c2040"),y(o,i,a,l,"#d6d0bc90")}else if(c>
.9&&R(i/60,a/60)>.68)y(o,i,a,.7,c>.95?"#fff6d8c0":"#f5d45cc0");else if(c>R(i/45+9,a/45)){o.beginPath();for(let l of[-1,0,1])o.moveTo(i+l*.6,a),o.lineTo(i+l*1.6,
a-1.5-r()*1.5);g(o,s%3?"#1c3c1c48":"#e2f0a048",.6)}}}var Pe=null;function mo(o){if(!Pe){let t=new ImageData(128,128);for(let n=0;n<t.data.length;n+=4)t.data.fill(
Math.random()<.6?0:255,n,n+3),t.data[n+3]=Math.random()*13;let e=F(128);e.putImageData(t,0,0),Pe=o.createPattern(e.canvas,"repeat")}o.save(),o.resetTransform(),
o.fillStyle=Pe??"transparent",o.fillRect(0,0,o.canvas.width,o.canvas.height),o.restore()}function an(o,t,e,n){co(o,Se(o,t,e,n,3.2)),mo(o),lo(o,t,e,n)}var Ot={x:.26,y:.32},Rt="#0c142052";function dt(o,t){let{body:e}=t.traits,n=e?.height??8,r=Math.ceil(n/6);o.beginPath();for(let s=1;s<=r;s++){let i=n*s/r;T(o,{x:t.
x+i*Ot.x,y:t.y+i*Ot.y},t.heading,()=>{if(e?.length&&e.width){o.roundRect(-e.length/2,-e.width/2,e.length,e.width,2);return}for(let{x:a,y:c,radius:l}of Et(e))o.moveTo(
a+l,c),o.arc(a,c,l,0,w)})}o.fillStyle=Rt,o.fill()}var ht="#0d1218",Qt=3.6;function cn(o,t,e,n){let{length:r,width:s}=L(t.body),i=At(e,"#4c5a58",.3);for(let l of[-1,1]){let m=l*s*.38;v(o,0,m,r,s*.24,"#20252b",2),
g(o,ht,.8);for(let d=n-r/2+.8;d<r/2-.8;d+=Qt)v(o,d,m,1.2,s*.21,"#5c636a");v(o,-r*.02,l*s*.33,r*.66,s*.16,f(i,-.35),1)}S(o,W(r,s,[[.48,.2],[.38,.31],[-.43,.31],[
-.47,.24]]),f(i,-.12)),g(o,ht,.8),S(o,W(r,s,[[.46,.19],[.3,.27]]),f(i,.2)),v(o,-r*.35,0,r*.17,s*.44,f(i,-.62),1);for(let l of[-.4,-.35,-.3])v(o,r*l,0,.7,s*.38,f(
i,-.15));for(let l of[-1,1])y(o,r*.42,l*s*.17,1.1,"#fff3c0")}var ho=o=>L(o.body).width*.31,Xt=o=>b(1.8+(o.gun?.cooldown??1)*1.4,2,5);function ln(o,t){let[e,n]=[
t.turret?.barrel??0,Xt(t)];v(o,e/2,0,e,n,"#465059"),g(o,ht,.7),v(o,e/2,0,e,n*.3,"#8e9aa3"),v(o,e-2,0,4,n+1.3,"#2d343b",.8),g(o,ht,.6)}function mn(o,t,e){let n=ho(
t),r=[[1.05,.42],[.45,.95],[-.6,.95],[-1.2,.55]];v(o,n*1.1,0,n*.6,Xt(t)+3,f(e,-.45),1),g(o,ht,.7),S(o,W(n,n,r),f(e,-.22)),g(o,ht,.8),S(o,W(n*.76,n*.72,r),f(e,.14)),
y(o,-n*.28,-n*.18,n*.34,f(e,-.12)),g(o,f(e,-.6),.6),v(o,n*.35,n*.3,n*.3,n*.22,f(e,-.55),.4)}var Zt={x:0,y:0},dn=w*.64;function Ft(o,{traits:t,heading:e},n){for(let r of Et(t.body))T(o,r,-e,()=>n(r.radius))}function fo(o,t,e){let{random:n}=t;Ft(o,t,r=>{
let s=7+Math.floor(n()*3),i=n()*w,a=Array.from({length:s},(m,d)=>{let h=i+(d+n()*.5)/s*w,p=k({x:-r*.08,y:-r*.1},h,r*(.42+n()*.25));return{angle:h,top:p,foot:k(Zt,
h,r*(1+n()*.12))}}),[c,l]=[a.map(({foot:m})=>m),a.map(({top:m})=>m)];S(o,c,f(e,-.3)),g(o,f(e,-.7),1.2);for(let[m,d]of a.entries()){let h=a[(m+1)%s]??d,p=Math.cos(
d.angle+w/s/2-dn)*.36-.14;S(o,[d.foot,h.foot,h.top,d.top],f(e,p))}S(o,l,f(e,.05+n()*.1));for(let m=0;m<r/2;m++){let{x:d,y:h}=k(Zt,n()*w,n()*r*.8);y(o,d,h,.4+n()*
1.3,m%3?"#10182018":"#6f8f4550")}})}function uo(o,t,e){let{random:n}=t,r=At(e,"#9aa83a",n()*.3);Ft(o,t,s=>{let i=s+4;y(o,0,0,i*.85,f(r,-.55));for(let a=0;a<4;a++){
let c=k(Zt,dn,i*a*.09),l=11-a*2;for(let m=0;m<l;m++){let{x:d,y:h}=k(c,(m+n())/l*w,i*(.72-a*.16)),p=i*(.3-a*.04+n()*.08);y(o,d+.5,h+.7,p,"#06140c40"),y(o,d,h,p,f(
r,a*.17-.34+n()*.08))}}})}function po(o,{traits:t},e){let{length:n,width:r}=L(t.body),[s,i]=[n/2-2.4,r/2-2.4];v(o,0,0,n,r,f(e,.12),1),g(o,f(e,-.75),.9),v(o,0,0,
s*2,i*2,f(e,-.25)),g(o,f(e,-.55),.6);for(let a of[-.5,0,.5])v(o,0,i*a,s*2,.5,f(e,-.55));for(let a of[-1,1]){D(o,{x:-s,y:i*a},{x:s,y:-i*a},f(e,-.5),3.2),D(o,{x:-s,
y:i*a},{x:s,y:-i*a},f(e,.12),2.2);for(let c of[-1,1])v(o,(s+.8)*c,(i+.8)*a,3,3,"#454b52",.5)}}function yo(o,t,e){Ft(o,t,n=>{y(o,0,0,n,f(e,.2)),g(o,f(e,-.75),.9),
y(o,0,0,n*.8,f(e,-.1)),g(o,f(e,-.5),.8);let r=[0,1,2].map(s=>k(Zt,s/3*w,n*.5));S(o,r,"#f7cf4a"),y(o,0,0,n*.12,"#20252b"),y(o,-n*.55,0,n*.13,"#d9dde0")})}function bo(o,t,e){
let{traits:n,random:r}=t;if(!n.body?.length){Ft(o,t,c=>{y(o,0,0,c,f(e,-.35)),g(o,f(e,-.7),.9),y(o,-c*.08,-c*.1,c*.76,f(e,r()*.2-.05))});return}let{length:s,width:i}=L(
n.body);v(o,0,0,s,i,f(e,-.5),1.5),g(o,f(e,-.75),.9);let a=Math.max(1,Math.round(i/7));for(let c=0;c<a;c++){let l=Math.max(1,Math.round(s/12))+c%2,[m,d]=[(s-1)/l,
(i-1)/a];for(let h=0;h<l;h++){let[p,x]=[(h+.5-l/2)*m,(c+.5-a/2)*d];v(o,p,x,m-.8,d-.8,f(e,r()*.28-.14),1)}}}function go(o,{traits:t,team:e},n){let{length:r,width:s}=L(
t.body),i=Math.min(r,s);v(o,0,0,r,s,f(n,-.38),i*.16),g(o,f(n,-.78),1);for(let a of[-1,1])v(o,a*r*.44,0,r*.05,s*.4,"#12161b",1),v(o,0,a*s*.44,r*.4,s*.05,"#12161b",
1);v(o,0,0,r*.76,s*.76,n,i*.1),g(o,f(n,.25),.8),y(o,0,0,i*.22,f(e??n,-.15)),g(o,f(n,-.6),1),v(o,0,0,i*.2,i*.05,f(n,-.6),1)}function vo(o,t,e){let{body:n}=t.traits,
{length:r,width:s}=L(n),i=t.team??e;n?.length?(v(o,0,0,r,s,f(i,-.3),2),g(o,f(i,-.75),1),v(o,0,0,r*.8,s*.75,i,1.5)):Ft(o,t,a=>{y(o,0,0,a,f(i,-.3)),g(o,f(i,-.75),
1),y(o,0,0,a*.78,i)}),y(o,r*.28,0,Math.min(r,s)*.1,f(i,.7))}function xo(o,{traits:t,team:e,rolled:n},r){cn(o,t,e??r,n)}var wo=new Map([["tank",{paint:xo,color:"\
#7d8a62"}],["rock",{paint:fo,color:"#94938c"}],["tree",{paint:uo,color:"#3f7d3a"}],["crate",{paint:po,color:"#bd8a4a"}],["barrel",{paint:yo,color:"#c8452f"}],["\
wall",{paint:bo,color:"#aaa291"}],["bunker",{paint:go,color:"#9a9d98"}]]),hn=o=>wo.get(o.look?.shape??"")??{paint:vo,color:"#b5b09f"},Bt=o=>o.look?.color||hn(o).
color;function te(o,t){o.lineJoin="round",hn(t.traits).paint(o,t,Bt(t.traits))}var B=128,ko=4e3,Mo=2,ft=class{constructor(t,e){this.terrain=t;this.scenery=e}terrain;scenery;#t=new Map;#n=[];#e=0;#o=0;stain(t){this.#n.push({...t,madeAt:this.#o})>
ko&&this.#n.shift();for(let e of this.#t.values())Ae(e,t,t.reach)&&un(e,t,1)}draw(t,e,n){this.#o+=n,e.scale!==this.#e&&this.#t.clear(),this.#e=e.scale;let{origin:r}=e,
s=fn(e,8).map(c=>this.#t.get(Te(c))??this.#r(c));t.resetTransform();for(let c of s)t.drawImage(c.pen.canvas,r.x+c.x*this.#e,r.y+c.y*this.#e);e.frame(t);let i=fn(
e,B).find(c=>!this.#t.has(Te(c))),a=s.find(c=>c.stained&&this.#o-c.paintedAt>Mo);i?this.#r(i):a&&this.#s(a);for(let[c,l]of this.#t)e.shows(l,B*3)||this.#t.delete(
c)}#r(t){let e=F(B*this.#e,B*this.#e,{alpha:!1});e.setTransform(this.#e,0,0,this.#e,-t.x*this.#e,-t.y*this.#e);let n={...t,pen:e,paintedAt:0,stained:!1};return this.#t.
set(Te(t),n),this.#s(n),n}#s(t){let{pen:e}=t;t.paintedAt=this.#o,t.stained=!1,an(e,this.terrain,t,B),this.#n=this.#n.filter(r=>this.#o-r.madeAt<r.seconds);for(let r of this.#n)
Ae(t,r,r.reach)&&un(t,r,1-(this.#o-r.madeAt)/r.seconds);let n=this.scenery.filter(r=>{let{body:s}=r.traits;return Ae(t,r,E(s)*1.2+8+(s?.height??0)/2)});for(let r of n)
dt(e,r);for(let r of n){let s={...r,rolled:0,random:z(r.x,r.y)};T(e,r,r.heading,()=>te(e,s))}this.#i(t)}#i({pen:t,x:e,y:n}){let{width:r,height:s}=this.terrain;e>
0&&n>0&&e+B<r&&n+B<s||(t.save(),t.beginPath(),t.rect(e,n,B,B),t.rect(0,0,r,s),t.fillStyle="#0d1520d8",t.fill("evenodd"),t.setLineDash([12,12]),t.strokeStyle="#f\
fc85770",t.lineWidth=2,t.strokeRect(-1,-1,r+2,s+2),t.restore())}},Te=({x:o,y:t})=>`${o} ${t}`;function Ae(o,t,e){let n=B/2;return Math.abs(t.x-o.x-n)<n+e&&Math.
abs(t.y-o.y-n)<n+e}function fn({bounds:o},t){let e=r=>Math.floor((r-t)/B)*B,n=[];for(let r=e(o.top);r<o.bottom+t;r+=B)for(let s=e(o.left);s<o.right+t;s+=B)n.push(
{x:s,y:r});return n}function un(o,t,e){o.stained=!0,T(o.pen,t,t.angle,()=>{o.pen.globalAlpha=e,t.paint(o.pen)})}var pn=.4;function Ee(o,t){let{gun:e}=t.kind.traits,n=t.get("gun.reloading")?e?.reload:e?.cooldown;return n?b(1-o.secondsUntil(t.get("gun.ready_at"))/n):1}var ee=class{constructor(t){
this.view=t}view;#t;traverse(t,e,n){let r=tt(t.traits.turret?.traverse??0),s=this.#t?.unit===t?this.#t.bearing:t.bearing,i=s+b(Tt(s,Gt(t,e)),-r*n,r*n);t.bearing+=
b(Tt(t.bearing,i),-r*pn,r*pn),this.#t={unit:t,bearing:t.bearing}}draw(t,e,n){let{gun:r,turret:s}=e.traits;if(!r)return;let i=(s?.barrel??0)+8,a=k(e,e.bearing,b(
N(e,n),i,r.range)),c=Ee(this.view,e.entity);t.setLineDash([2,7]),D(t,k(e,e.bearing,i),a,"#ffffff70",1.2),t.setLineDash([]),V(t,a,9,"#0b101860",3),V(t,a,9,c<1?"#\
ffc857":"#ffffffe0",1.4,c),y(t,a.x,a.y,1.1,"#ffffff")}};var ne=320,oe=class{#t;#n=F(ne);#e;constructor(t,e,n){let r=Math.max(e.width,e.height);this.#e=r/ne,Object.assign(t,{width:e.width/this.#e,height:e.height/this.#e}),
this.#t=et(t,{alpha:!1}),this.#t.scale(1/this.#e,1/this.#e),this.#n.scale(1/this.#e,1/this.#e),Se(this.#n,e,{x:0,y:0},r,this.#e*2);for(let{x:s,y:i,traits:a}of n)
y(this.#n,s,i,E(a.body)*.8,f(Bt(a),-.3))}draw(t,e,n,r){let[s,i]=[this.#t,this.#e];s.drawImage(this.#n.canvas,0,0,ne*i,ne*i),s.globalAlpha=.75,e.draw(s),s.globalAlpha=
1;let{left:a,right:c,top:l,bottom:m}=t.bounds;v(s,t.x,t.y,c-a,m-l,"#ffffff10"),g(s,"#ffffff70",i*1.5),r.draw(s,i*1.3);let{own:d}=n;for(let{x:h,y:p,team:x,entity:A}of n.
all)x?A!==d?.entity&&(y(s,h,p,i*5,A.remembered?f(x,-.4):x),g(s,"#0b1018",i*1.5)):v(s,h,p,i*3,i*3,A.remembered?"#8794a3":"#ecd9a8");d&&T(s,d,d.heading,()=>{S(s,W(
10*i,10*i,qt),"#ffffff"),g(s,"#0b1018",i*1.5)})}};var Po=[{seconds:.11,opacity:.18,width:.7},{seconds:.06,opacity:.4,width:1},{seconds:.022,opacity:1,width:1.3}],yn=({kind:o})=>b(1.2+(o.traits.explodes?.radius??
0)/50,1,2.4);function bn(o,t,e,n,r){o.lineCap="round";for(let s of t.having("projectile.x")){let i=Ht(t,s),a=i.z-e.heightAt(i.x,i.y);if(a<0)continue;let c=yn(s)*
(1+Math.min(a,400)/400),l=s.kind.traits.look?.color||"#ffc060";y(o,i.x+a*Ot.x,i.y+a*Ot.y,yn(s)+.6,Rt),s.kind.traits.explodes&&Math.random()<r*40&&n.shellSmoke(i,
c);for(let{seconds:m,opacity:d,width:h}of Po)o.globalAlpha=d,D(o,Ht(t,s,m),i,l,c*h);o.globalAlpha=.45,at(o,i,c*4,l),o.globalAlpha=1,y(o,i.x,i.y,c*.75,"#fffbe8")}
o.lineCap="butt"}var gn="#ff6a4d",Ce="#ffd75e",So=6,To=.4,re=class{constructor(t){this.view=t;t.on("markCreate",e=>this.#t.set(e.id,this.#t.get(e.id)??{...e,strength:0}))}view;#t=new Map;#n=new Map;#e=0;light(t,{
x:e,y:n}){this.#n.set(t,{x:e,y:n,until:this.#e+So})}update(t){this.#e+=t;for(let[e,n]of this.#t){let r=this.view.marks.has(e);n.strength=b(n.strength+(r?t:-t)/To),
!r&&n.strength===0&&this.#t.delete(e)}for(let[e,{until:n}]of this.#n)n<this.#e&&this.#n.delete(e)}draw(t,e=1){let n=this.#e*.8%1,r=(s,i,a,c)=>{t.globalAlpha=c*.3,
at(t,s,i,a),t.globalAlpha=c*(1-n),V(t,s,i*(.2+n*.8),a,1.4*e),t.globalAlpha=c,y(t,s.x,s.y,2.6*e,a)};for(let s of this.#t.values())r(s,Math.max(s.size/2,10*e),gn,
s.strength);for(let s of this.#n.values())r(s,22+14*e,Ce,b(s.until-this.#e)),V(t,s,7*e,Ce,1.4*e);t.globalAlpha=1}drawPointers(t,e,n){let{left:r,right:s,top:i,bottom:a}=e.
bounds,c=[...this.#n.values()].map(l=>({...l,team:Ce}));for(let l of[...n,...c]){if(e.shows(l,10))continue;let m={x:b(l.x,r+12,s-12),y:b(l.y,i+12,a-12)};T(t,m,Gt(
e,l),()=>{S(t,W(7,7,qt),l.team??gn),g(t,"#0b1018c0",1)})}}};var vn=3,nt=class{#t=new Map;#n;constructor(t){this.#n=t*1.5}draw(t,e,n){this.#e(t,e,n,n.ghost?"#a9bfd690":""),n.flash&&(t.globalAlpha=n.flash,this.#e(t,e,n,"#f\
fffff"),t.globalAlpha=1)}#e(t,e,{team:n,bearing:r,driven:s=0,recoil:i=0},a){let{traits:c}=e,l=(x,A,U,$)=>{let{image:_,x:ye,y:Bn}=this.#o(c,`${x} ${n} ${a}`,a,$);
T(t,A,U,()=>{t.scale(1/this.#n,1/this.#n),t.drawImage(_,ye,Bn)})},m=s/Qt,d=Math.floor((m-Math.floor(m))*vn);if(l(`body ${d}`,e,e.heading,x=>te(x,{traits:c,team:n,
heading:0,rolled:d/vn*Qt,random:z(1,1)})),!c.turret)return;let h=x=>ln(x,c),p=x=>mn(x,c,n??Bt(c));a||l("shadow",{x:e.x+1.6,y:e.y+2},r,x=>{h(x),p(x),xn(x,Rt,"sou\
rce-in")}),l("barrel",k(e,r,-i),r,h),l("turret",e,r,p)}#o(t,e,n,r){let s=this.#t.get(t)??new Map,i=s.get(e);if(i)return i;let a=Math.ceil(Math.max(E(t.body)*1.15+
5,(t.turret?.barrel??0)+2)*this.#n),c=F(a*2,a*2,{willReadFrequently:!0});c.setTransform(this.#n,0,0,this.#n,a,a),r(c),n&&xn(c,n,"source-atop");let l=Ao(c);return this.#t.
set(t,s.set(e,l)),l}};function xn(o,t,e){o.resetTransform(),o.globalCompositeOperation=e,o.fillStyle=t,o.fillRect(0,0,o.canvas.width,o.canvas.height)}function Ao(o){
let t=o.canvas.width,{data:e}=o.getImageData(0,0,t,t),[n,r,s,i]=[t/2,t/2,t/2,t/2];for(let c=0;c<t*t;c++)e[c*4+3]&&(n=Math.min(n,c%t),s=Math.max(s,c%t),r=Math.min(
r,Math.floor(c/t)),i=Math.max(i,Math.floor(c/t)));let a=F(s-n+3,i-r+3);return a.drawImage(o.canvas,1-n,1-r),{image:a.canvas,x:n-1-t/2,y:r-1-t/2}}var Eo="#4fa8f5",wn=["#f2604a","#f0b43c","#c47cf0","#5fd69b","#f07cb8","#d8dc6a"];function ot(o,t){return t===o.team?Eo:wn[(t<o.team?t:t-1)%wn.length]??"#c9ccd1"}
function ut(o,t){return t===o.team?"Allies":o.scene.teams===2?"Enemies":`Team ${t+1}`}function se(o){return Array.from({length:o.scene.teams},(t,e)=>(o.team+e)%
o.scene.teams)}var kn=(o,t)=>ot(o,o.teamOf(t)),G=(o,t)=>o.roster.get(t)??`Bot ${t+1}`;var Mn=4.5,Pn=.25;function It(o){let t=o.kind.traits.health?.points;return t?b(o.get("health.points",t)/t):1}var ie=class{constructor(t,e,n,r,s){this.battle=t;this.
camera=n;this.effects=r;this.sound=s;e.on("create",i=>{if(!i.has("body.x"))return;let a={bearing:0,driven:0,recoil:0,unhurt:Number.POSITIVE_INFINITY,unprinted:0,
team:void 0},[c,l]=[i.get("gun.shots"),It(i)];this.#t.set(i,{...xe(i),...a,entity:i,shots:c,health:l})}),e.on("remove",i=>{let a=this.#t.get(i);a&&!i.remembered&&
!document.hidden&&this.#n.set(a,1),this.#t.delete(i)})}battle;camera;effects;sound;#t=new Map;#n=new Map;#e=new nt(1);#o=1;get all(){return[...this.#t.values()]}get own(){
return this.all.find(({entity:t})=>t.seat===this.battle.seat)}move(){for(let t of this.#t.values()){let{entity:e}=t,n=xe(e),r=(n.x-t.x)*Math.cos(n.heading)+(n.y-
t.y)*Math.sin(n.heading);t.driven+=r,t.unprinted+=N(t,n)+Math.abs(Tt(t.heading,n.heading))*10,t.bearing=tt(e.get("turret.bearing",e.get("body.heading"))),t.team=
e.team<0?void 0:ot(this.battle,e.team),Object.assign(t,n)}}animate(t){for(let[e,n]of this.#n)n>t/Pn?this.#n.set(e,n-t/Pn):this.#n.delete(e);for(let e of this.#t.
values()){let[n,r]=[e.entity.get("gun.shots"),It(e.entity)];e.recoil*=1-H(9,t),e.unhurt=r<e.health?0:e.unhurt+t,n!==e.shots&&this.#s(e),e.shots=n,e.health=r,!(e.
traits.look?.shape!=="tank"||e.entity.remembered)&&(r<.4&&Math.random()<t*9&&this.effects.smoulder(k(e,e.heading,-10)),e.unprinted>=Mn&&this.effects.trackMarks(
e),e.unprinted%=Mn)}}draw(t){this.#o!==this.camera.scale&&(this.#e=new nt(this.camera.scale)),this.#o=this.camera.scale;let e=this.#r();for(let r of e)r.entity.
remembered||dt(t,r);let{own:n}=this;n&&V(t,n,E(n.traits.body)+4,"#ffffff50",1);for(let[r,s]of this.#n)t.globalAlpha=s,this.#e.draw(t,r,r);for(let r of e){let s=r.
entity.remembered;t.globalAlpha=s?.55:1,this.#e.draw(t,r,{...r,ghost:s,flash:b(.55-r.unhurt*6)})}t.globalAlpha=1}drawLabels(t){t.font=`700 9px ${Ke}`,t.textAlign=
"center",t.lineJoin="round";for(let{entity:e,x:n,y:r,health:s,unhurt:i,traits:a,team:c="#e6dfc8"}of this.#r()){if(e.remembered||e.team<0&&i>1.5)continue;let l=r-
E(a.body)-8;if(a.health&&(v(t,n,l,30,4.4,"#0b1018d0",2),v(t,n-14*(1-s),l,28*s,2.4,c,1)),e.seat<0)continue;let m=G(this.battle,e.seat);t.strokeStyle="#0b1018c0",
t.lineWidth=2.2,t.strokeText(m,n,l-5,90),t.fillStyle=this.battle.roster.has(e.seat)?"#ffffff":f(c,.45),t.fillText(m,n,l-5,90)}}#r(){return this.all.filter(t=>this.
camera.shows(t,E(t.traits.body)+48))}#s(t){let e=Xt(t.traits),n=k(t,t.bearing,t.traits.turret?.barrel??E(t.traits.body));t.recoil=e*1.2,this.effects.muzzleFlash(
n,t.bearing,e),this.sound.shot(e,n),t.entity.seat===this.battle.seat&&this.camera.shake(e-1.5)}};var Co=.3,Oo=110,Ro=.07,ae=class{constructor(t,e,n,r,s){this.battle=t;this.view=e;this.camera=n;this.sound=r;let{terrain:i}=t,a=t.scenery.map(Ye);this.#t=et(n.canvas,
{alpha:!1}),this.#n=new ft(i,a),this.#e=new lt(i,a),this.#o=new ct(this.#n,n),this.#r=new re(e),this.#s=new ee(e),this.#i=new oe(s,i,a),this.#a={x:i.width/2,y:i.
height/2},this.units=new ie(t,e,n,this.#o,r),e.on("event",c=>this.#l(c))}battle;view;camera;sound;units;#t;#n;#e;#o;#r;#s;#i;#a;#c=0;update(t,e){let{units:n,camera:r}=this;
n.move();let{own:s,all:i}=n;this.#a=s??this.#a,r.follow(this.#m(r.toMap(t)),e),this.sound.listener=this.#a,s&&this.#s.traverse(s,r.toMap(t),e),this.#o.particles.
update(e),n.animate(e);let a=i.filter(({entity:c,traits:l})=>l.sight&&c.team===this.battle.team);this.#e.update(a,i,e),this.#r.update(e)}draw(t,e){let{units:n,camera:r,
battle:s}=this,i=this.#t;this.#n.draw(i,r,e),this.#e.draw(i),this.#r.draw(i),n.draw(i),this.#o.particles.draw(i),bn(i,this.view,s.terrain,this.#o,e),n.drawLabels(
i);let a=n.all.filter(({entity:l})=>l.seat>=0&&l.team!==s.team);this.#r.drawPointers(i,r,a);let{own:c}=n;c&&this.#s.draw(i,c,r.toMap(t)),this.#c+=e,!(this.#c<Ro)&&
(this.#c=0,this.#i.draw(r,this.#e,n,this.#r))}#m(t){let{camera:e}=this,{left:n,top:r}=e.bounds,s=(i,a,c)=>{let l=Math.min(c/2,e[i]-a-Oo);return b(this.#a[i]+(t[i]-
e[i])*Co,l,c-l)};return{x:s("x",n,this.battle.terrain.width),y:s("y",r,this.battle.terrain.height)}}#l({name:t,values:e}){let{x:n=0,y:r=0,radius:s=0,size:i=0,on:a=0,
seat:c=-1}=e,l={x:n,y:r};switch(t){case"impact":s>0?this.#o.explosion(l,Math.max(14,s*.8)):this.#o.ricochet(l,a>0),this.#d(l,s);break;case"destroyed":this.#o.wreck(
l,b(i,14,48)),this.#d(l,b(i,14,48)*2);break;case"beacon":this.#r.light(c,l),this.sound.beacon();break;case"hurt":this.camera.shake(3),this.sound.hurt();break;case"\
hit":this.sound.hit();break}}#d(t,e){this.sound.blast(e,t),this.camera.shake(e/12*(1-N(t,this.#a)/350))}};function u(o){let t=document.getElementById(o);if(!t)throw new Error(`the page has no #${o}`);return t}function j(o,t,...e){let n=Object.assign(document.createElement(
o),{className:t});return n.append(...e),n}function jt(o,t){return o.style.setProperty("--team",t),o}function M(o,t){o.textContent!==t&&(o.textContent=t)}function ce(o,t){
o.style.setProperty("--fill",t.toFixed(2))}function q(o){for(let t of document.querySelectorAll("[data-screen]"))t.hidden=t.dataset.screen!==o,t.hidden||t.querySelector(
"[data-focus]")?.focus()}var le=o=>o.replaceAll(/[_-]/g," ");var Sn="record.";function me(o){let t=[],e=[];for(let n of o.entities.values()){n.has("score.points")&&(t[n.team]=n.get("score.points"));let r=[...n.kind.slots.
keys()].filter(s=>s.startsWith(Sn));r.length!==0&&(e[n.seat]=Object.fromEntries(r.map(s=>[s.slice(Sn.length),n.get(s)])))}return{scores:t,seats:e}}function de(o,{
scores:t,seats:e}){let r=[...new Set(e?.flatMap(a=>Object.keys(a??{})))].sort((a,c)=>+(c==="kills")-+(a==="kills")),s=(a,c="")=>e?.[a]?.[c]??0,i=(a,c,l)=>j("tr",
c,...l.map(m=>j(a,"",m)));return se(o).map(a=>{let c=Array.from({length:o.scene.seats},(d,h)=>h).filter(d=>o.teamOf(d)===a).sort((d,h)=>s(h,r[0])-s(d,r[0])).map(
d=>{let h=d===o.seat?"own":o.roster.has(d)?"":"bot";return i("td",h,[G(o,d),...r.map(p=>String(s(d,p)))])}),l=j("caption","",ut(o,a),j("b","",String(t?.[a]??0))),
m=j("table","",l,i("th","",["Player",...r.map(le)]),...c);return jt(m,ot(o,a))})}var Fo=5,Bo=7e3,he=class{constructor(t,e,n){this.battle=t;this.view=e;this.sound=n;this.#t=se(t).map(i=>({team:i,points:j("b",""),bar:j("div","bar")}));let[r="",
...s]=this.#t.map(({team:i,points:a,bar:c})=>jt(j("div","score",j("span","",ut(t,i)),a,c),ot(t,i)));u("scores").replaceChildren(r,u("clock"),...s),u("feed").replaceChildren(),
M(u("fate"),"Get ready"),e.on("event",i=>this.#i(i))}battle;view;sound;#t;#n=!1;#e="";update(t,e,n){M(u("ping"),e===void 0?"":`${e} ms`),this.#o(),this.#r(n),u(
"vitals").toggleAttribute("hidden",!t);let r=this.view.having("spawner.respawn_at")[0]?.get("spawner.respawn_at");u("respawn").toggleAttribute("hidden",t!==void 0||
!r),M(u("countdown"),`Back in ${Math.max(1,Math.ceil(this.view.secondsUntil(r??0)))}`),t&&this.#s(t)}#o(){let[t]=this.view.having("match.ends_at"),e=t?.get("mat\
ch.ends_at"),n=t?.get("match.score_limit"),r=Math.max(0,Math.ceil(this.view.secondsUntil(e??0)));M(u("time"),e?`${Math.floor(r/60)}:${String(r%60).padStart(2,"0")}`:
"\u221E"),M(u("goal"),n?`First to ${n}`:"");let s=this.view.having("score.points");for(let{team:i,points:a,bar:c}of this.#t){let l=s.find(m=>m.team===i)?.get("s\
core.points")??0;M(a,String(l)),ce(c,n?l/n:0)}}#r(t){if(u("scoreboard").toggleAttribute("hidden",!t),!t)return;let e=me(this.view),n=JSON.stringify([e,...this.battle.
roster]);n!==this.#e&&u("scoreboard").replaceChildren(...de(this.battle,e)),this.#e=n}#s(t){let e=t.kind.traits.gun?.magazine??0,n=t.get("gun.reloading")!==0;this.#n&&
!n&&this.sound.reloaded(),this.#n=n,M(u("vehicle"),le(t.kind.name)),M(u("health"),String(t.get("health.points"))),ce(u("health-bar"),It(t)),u("health-bar").classList.
toggle("low",It(t)<.35),M(u("ammo-label"),n?"Reloading":"Ammo"),M(u("ammo"),String(t.get("gun.ammo"))),M(u("magazine"),` / ${e}`);let r=u("ammo-bar");r.classList.
toggle("reloading",n),r.style.setProperty("--rounds",String(e||1)),ce(r,n?Ee(this.view,t):t.get("gun.ammo")/(e||1))}#i({name:t,values:{killer:e=-1,victim:n=-1}}){
if(t==="hurt"&&u("wound").animate({opacity:[1,0]},450),t!=="killed"||n<0)return;let{battle:r}=this,s=e<0||e===n,i=m=>jt(j("b","",G(r,m)),kn(r,m)),a=s?[i(n)," wa\
s wrecked"]:[i(e)," destroyed ",i(n)],c=j("li",e===r.seat||n===r.seat?"own":"",...a),l=u("feed");l.append(c),l.childElementCount>Fo&&l.firstElementChild?.remove(),
setTimeout(()=>c.remove(),Bo),n===r.seat?M(u("fate"),s?"Wrecked":`Destroyed by ${G(r,e)}`):e===r.seat&&(M(u("toast"),`${G(r,n)} destroyed`),u("toast").animate({
opacity:[0,1,1,0],offset:[0,.05,.8,1]},2200),this.sound.kill())}};var Io=.026;function Tn(o,t,e,n,r){let s=new St(t.view),i=new ae(t,s,e,n,u("minimap")),a=new he(t,s,n),c=new Dt(t.controls,e,r),l=performance.now(),m=0;function d(h){
if(r.aborted)return;requestAnimationFrame(d);let p=b((h-l)/1e3,0,.1);l=h,m=P(m,p,.02),m>Io&&(e.pixelBudget=e.canvas.width*e.canvas.height/2,m=0),e.fit(),s.advance(
h),i.update(c.cursor,p),c.aim(),i.draw(c.cursor,p),a.update(i.units.own?.entity,o.ping,c.held.includes("scoreboard"))}q("battle"),requestAnimationFrame(d)}var jo=900,No=24,fe=class{muted=!1;listener={x:0,y:0};#t;#n=0;unlock(){if(this.#t)return;let t=new AudioContext,e=new DynamicsCompressorNode(t);e.connect(t.destination);
let n=new AudioBuffer({length:t.sampleRate*2,sampleRate:t.sampleRate});n.getChannelData(0).set(Float32Array.from({length:n.length},()=>I(-1,1))),this.#t={context:t,
output:e,noise:n}}shot(t,e){let n=(t-1.3)*.13;this.#o({wave:"noise",hertz:[9e3/t,200],seconds:n,volume:t*.09},e),this.#o({wave:"sine",hertz:[520/t,40],seconds:n,
volume:t*.09},e)}blast(t,e){let n=b(t/70);this.#o({wave:"noise",hertz:[1800,60],seconds:.1+n*1.3,volume:.1+n*.6},e),t>0&&this.#o({wave:"sine",hertz:[95,28],seconds:.2+
n*.6,volume:n*.7},e)}hit(){this.#o({wave:"triangle",hertz:[1500,1300],seconds:.07,volume:.14})}hurt(){this.#o({wave:"square",hertz:[190,70],seconds:.16,volume:.12})}beacon(){
this.#e(880,1320)}kill(){this.#e(523,659,784)}reloaded(){for(let t of[0,.08])this.#o({wave:"square",hertz:[420,150],seconds:.04,volume:.07,delay:t})}#e(...t){for(let[
e,n]of t.entries())this.#o({wave:"triangle",hertz:[n,n],seconds:.3,volume:.15,delay:e*.08})}#o({wave:t,hertz:e,seconds:n,volume:r,delay:s=0},i=this.listener){let a=r*
b(1-N(i,this.listener)/jo)**2;if(!this.#t||this.muted||document.hidden||a<.005||this.#n>=No)return;let{context:c,output:l,noise:m}=this.#t,d=c.currentTime+s,h=($,_,ye)=>$.
setValueAtTime(_,d).exponentialRampToValueAtTime(ye,d+n),p=t==="noise"?new AudioBufferSourceNode(c,{buffer:m,playbackRate:I(.8,1.2)}):new OscillatorNode(c,{type:t}),
x=new BiquadFilterNode(c,{frequency:6e3}),A=new GainNode(c),U=new StereoPannerNode(c,{pan:b((i.x-this.listener.x)/500,-1,1)});h(p instanceof OscillatorNode?p.frequency:
x.frequency,...e),h(A.gain,a,.001),p.connect(x).connect(A).connect(U).connect(l),this.#n++,p.onended=()=>this.#n--,p.start(d),p.stop(d+n)}};var pt=2048,An=16,Oe={look:{shape:"tank"},body:{length:38,width:28,height:14},turret:{traverse:0,barrel:28},sight:{range:380,mast:8}},ue=[{x:1290,y:1030,heading:-2.5,
traits:Oe},{x:1270,y:1140,heading:-2.3,traits:Oe},{x:1385,y:1010,heading:-2.6,traits:Oe}];function zo(){let o=pt/An,t=Uint8Array.from({length:o*o},(e,n)=>{let[r,
s]=[n%o,Math.floor(n/o)];return O(.25,1,R((r+s)/24,(s-r)/24+3)*.75+R(r/8,s/8)*.25)*170});return new Y(pt,pt,An,t)}function Uo(){let o=z(3,5);return Array.from({
length:900},(t,e)=>{let n={circles:[{radius:10+o()*9}],height:34},r={look:{shape:e%6?"tree":"rock"},body:n,opaque:{}};return{x:o()*pt,y:o()*pt,heading:o()*w,traits:r}}).
filter(t=>R(t.x/170,t.y/170)>.45&&ue.every(e=>N(e,t)>80))}function Re(o){let t=et(o.canvas,{alpha:!1}),[e,n]=[zo(),Uo()],[r,s]=[new ft(e,n),new lt(e,n)];o.fit(),
o.x=o.y=pt/2;let i=new ct(r,o);for(let c of ue)for(let l=0;l<260;l+=4.5)i.trackMarks({...c,...k(c,c.heading,-l,(l/50)**2)});r.draw(t,o,0),s.update(ue,[],1),s.draw(
t);let a=new nt(o.scale);for(let[c,l]of ue.entries())dt(t,l),a.draw(t,l,{team:"#4fa8f5",bearing:l.heading+(c-1)*.5})}var En=800,Wo=matchMedia("(prefers-reduced-motion: reduce)"),pe=class{constructor(t){this.canvas=t;this.fit()}canvas;x=0;y=0;scale=1;pixelBudget=3840*2160;#t=0;#n={
x:0,y:0};fit(){let[t,e]=[Math.max(1,innerWidth),Math.max(1,innerHeight)],n=Math.min(devicePixelRatio,Math.max(1,Math.sqrt(this.pixelBudget/(t*e)))),[r,s]=[Math.
ceil(t*n),Math.ceil(e*n)];(r!==this.canvas.width||s!==this.canvas.height)&&Object.assign(this.canvas,{width:r,height:s}),this.scale=Math.max(.5,Math.round(Math.
sqrt(r*s)/En*32)/32)}get bounds(){let[t,e]=[this.canvas.width/this.scale/2,this.canvas.height/this.scale/2];return{left:this.x-t,right:this.x+t,top:this.y-e,bottom:this.
y+e}}get origin(){return{x:Math.round(this.canvas.width/2-(this.x+this.#n.x)*this.scale),y:Math.round(this.canvas.height/2-(this.y+this.#n.y)*this.scale)}}follow(t,e){
let n=N(this,t)>En?1:H(7,e);this.x=P(this.x,t.x,n),this.y=P(this.y,t.y,n),this.#t*=1-H(9,e),this.#n={x:I(-1,1)*this.#t,y:I(-1,1)*this.#t}}shake(t){Wo.matches||(this.#t=
b(t,this.#t,6))}shows(t,e=0){let{left:n,right:r,top:s,bottom:i}=this.bounds;return t.x>n-e&&t.x<r+e&&t.y>s-e&&t.y<i+e}toMap(t){let{left:e,right:n,top:r,bottom:s}=this.
bounds;return{x:P(e,n,t.x/innerWidth),y:P(r,s,t.y/innerHeight)}}frame(t){let{x:e,y:n}=this.origin;t.setTransform(this.scale,0,0,this.scale,e,n)}};function Cn(o,{result:t,message:e}){let n=t?.winner??-1,r=t?n<0?"Draw":n===o.team?"Victory":"Defeat":"Battle stopped";M(u("verdict"),r),u("verdict").dataset.verdict=
r,M(u("verdict-detail"),e??(n<0?"":`${ut(o,n)} hold the field`)),u("results").replaceChildren(...de(o,t??me(o.view))),q("result")}function Nt(o,t,e,n){M(u("prob\
lem"),o),M(u("problem-detail"),t),M(u("remedy"),e),u("remedy").onclick=n,q("problem")}function On({code:o,reason:t},e){if(o===Z.wrongProtocol)Nt("This page is o\
ut of date","The server runs another version.","Reload",()=>location.reload());else if(o===Z.replaced)Nt("Playing elsewhere","Another window took over this play\
er.","Play as a new guest",e);else{let n=t?`The connection closed: ${t}.`:"The server cannot be reached.";Nt("Connection lost",n,"Reconnect",e)}}var K=sessionStorage,Be=new pe(u("field")),Ut=new fe,Rn=u("name"),rt,yt;function zt(){Ut.unlock(),q("joining");let o=Rn.value.trim();o!==K.getItem("name")&&(rt?.
close(),rt=void 0),K.setItem("name",o),rt?rt.play():rt=Vo(o)}function Vo(o){let t=new URL("ws",location.href).href.replace(/^http/,"ws"),e=K.getItem("token")??void 0,
n=new Mt({url:t,name:o,token:e});return Object.assign(window,{fogline:n}),n.on("welcome",r=>{K.setItem("token",r.token),n.play()}),n.on("battle",r=>{Fe(),yt={battle:r,
stop:new AbortController},Tn(n,r,Be,Ut,yt.stop.signal)}),n.on("ended",r=>{let s=Fe();s&&r.reason!=="left"?Cn(s,r):Fn()}),n.on("refused",({code:r,message:s})=>{r!==
"in_battle"&&Nt("No seat",s,"Try again",zt)}),n.on("closed",r=>{Fe(),rt=void 0,(r.code===Z.tokenRefused||r.code===Z.replaced)&&K.removeItem("token"),r.code===Z.
tokenRefused&&e?zt():On(r,zt)}),n}function Fe(){let o=yt?.battle;return yt?.stop.abort(),yt=void 0,o}function Fn(){Re(Be),q("title")}function Ie(o){Ut.muted=o,K.
setItem("muted",String(o)),M(u("mute"),o?"Sound off":"Sound on")}u("sign-in").onsubmit=o=>{o.preventDefault(),zt()};u("again").onclick=zt;u("leave").onclick=()=>rt?.
leave();u("mute").onclick=()=>Ie(!Ut.muted);addEventListener("keydown",o=>{yt&&o.key.toLowerCase()==="m"&&!o.repeat&&Ie(!Ut.muted)});addEventListener("resize",()=>{
u("title").hidden||Re(Be)});Rn.value=K.getItem("name")??"";Ie(K.getItem("muted")==="true");Fn();
