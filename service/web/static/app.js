var[,Ud]=location.pathname.match(/\/oauth\/(authorize|device)$/)??[];Ud&&history.replaceState(null,"",`../#/${Ud}?${new URLSearchParams(location.search)}`);var ne,Gd,wg,wn,Vi,ga,Kd,pa,Vd,Zi,Yi,kg,mr=Symbol.for("pv"),ya={},va=[],Tg=/^m(i|n|o|s|text|space)$/,Yd=Array.isArray,Zd=va.slice,Wn=Object.assign;function Hn(e){e&&e.parentNode&&e.remove()}function ma(e,t,n,r,a){var s={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:mr,__v:a||++Gd,__i:-1,__u:0};return!a&&ne.vnode&&ne.vnode(s),s}function k(e){return e.children}function ha(e,t){this.props=e,this.context=t,this.__g=0}function Gn(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&Gn(e.__,e.__i+1)}function Hd(e){(8&e.__g||(e.__g|=8,wn.push(e),ga++))&&Vi==ne.debounceRendering||((Vi=ne.debounceRendering)||queueMicrotask)(Qd)}function Qd(){try{for(var e,t,n,r,a,s,l,c=1;wn.length;)if(ne.__k&&ne.__k(),wn.length>c&&wn.sort(Kd),e=wn.shift(),c=wn.length,e&&8&e.__g&&(a=e.__P)&&(r=(t=e.__v).__e,s=[],l=[],(n=Wn({constructor:mr},t)).__v=t.__v+1,ne.vnode&&ne.vnode(n),Qi(a,n,t,e.__n,a.namespaceURI,32&t.__u?[r]:null,s,r||Gn(t),32&t.__u,l),n.__v=t.__v,n.__.__k[n.__i]=n,tu(s,n,l),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(d){return d&&(n.__e=d.__e)})}finally{(ga=wn.length)&&(Vi||queueMicrotask)(Qd)}}function Jd(e,t,n,r,a,s,l,c,d,u,_){var p,m,h,f,v,y,w,S=r.__k||va;for(Yd(t)||(t=[t]),d=Sg(n,t,S,d,y=t.length),p=0;p<y;p++)(h=n.__k[p])!=null&&(m=~h.__i&&S[h.__i]||ya,h.__i=p,w=Qi(e,h,m,a,s,l,c,d,u,_),f=h.__e,(m.ref!=h.ref||8&m.__u)&&(m.ref&&Ji(m.ref,null,h,m),h.ref&&_.push(h.ref,h.__c||f,h)),v=v||f,!(4&h.__u)||h.__v&&d&&d==m.__e&&typeof h.type=="function"?typeof h.type=="function"&&w!==void 0?d=w:f&&(d=f.nextSibling):d=Xd(h,d,e,!m.__v),m.__&&(m.__=m.__e=null),h.__u&=-21);return n.__e=v,d}function Sg(e,t,n,r,a){var s,l,c,d,u,_,p,m,h,f=n.length,v=f,y=0,w=0,S=e.__k=Array(a);for(s=0;s<a;s++)(l=t[s])!=null&&typeof l!="boolean"&&typeof l!="function"?(typeof l!="object"||l.constructor===String?l=S[s]=ma(null,l):Yd(l)?l=S[s]=ma(k,{children:l}):l.constructor===mr&&l.__b?l=S[s]=ma(l.type,l.props,l.key,l.ref,l.__v):S[s]=l,d=s+y,l.__=e,l.__b=e.__b+1,c=null,~(u=l.__i=xg(l,n,d,v))&&(v--,(c=n[u])&&(c.__u|=2)),c&&c.__v?(l.__u|=16,u==d-1?y--:u==d+1?y++:u!=d&&(u>d?y--:y++,w=1)):(~u||(a>f?y--:a<f&&y++),typeof l.type!="function"&&(l.__u|=4))):S[s]=null;if(w){for(_=[],p=[],s=0;s<a;s++)if((l=S[s])&&16&l.__u){for(y=0,m=_.length;y<m;)_[h=y+m>>1]<l.__i?y=h+1:m=h;_[y]=l.__i,p[s]=y+1}for(y=_.length;s--;)p[s]&&(p[s]==y?y--:S[s].__u|=4)}if(v)for(s=0;s<f;s++)!(c=n[s])||2&c.__u||(c.__e==r&&(r=Gn(c)),Xi(c,c));return r}function Xd(e,t,n,r){var a,s,l,c,d;if(typeof e.type=="function"){if(e.props.__P)return t;if(a=e.__k)for(s=0;s<a.length;s++)(l=a[s])&&(l.__=e,t=Xd(l,t,n,!1));return t}for(t&&!t.parentNode&&(t=Gn(e))&&!t.parentNode&&(t=null),c=e.__e,d=t;d&&d.nodeType==8;)d=d.nextSibling;for(c!=d&&(!r&&n.moveBefore&&c.parentNode?n.moveBefore(c,t):n.insertBefore(c,t||null)),t=c;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function xg(e,t,n,r){var a,s=e.key,l=e.type,c=t[n],d=c&&!(2&c.__u);if(c===null&&s==null||d&&s==c.key&&l==c.type)return n;if(r>(d?1:0)){for(a=n-1;a>=0;a--)if((c=t[a])&&!(2&c.__u)&&s==c.key&&l==c.type)return a;for(a=n+1;a<t.length;a++)if((c=t[a])&&!(2&c.__u)&&s==c.key&&l==c.type)return a}return-1}function Wd(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function _a(e,t,n,r,a){var s,l;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)n&&t in n||Wd(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||Wd(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof r=="function"||(l=Yi[t]||(Yi[t]=Eg(t)),(e.__a||(e.__a={}))[t]=Zi,s=t!=(t=t.replace(Vd,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,l,s):e.removeEventListener(t,l,s));else{if(a=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function Eg(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[pa]==null)t[pa]=Zi++;else if(t[pa]<this.__a[e])return;return n(ne.event?ne.event(t):t)}}}function Qi(e,t,n,r,a,s,l,c,d,u){var _,p,m,h,f,v,y,w,S,C,x,I,W,K,z,T,R,H,re=t.type;if(t.constructor!==mr)return null;128&n.__u&&(d=32&n.__u,_=n.__c.__z)&&(t.__u|=d,p=s=[],_.nodeType==8?c=fa(_,s):s.push(_),c=s[0]||c),(_=ne.__b)&&_(t);e:if(typeof re=="function"){m=l.length;try{if(w=t.props,S=(_=re.prototype)&&_.render,C=(_=re.contextType)&&r[_.__c],x=_?C?C.props.value:_.__:r,(h=n.__c)?(t.__c=h,2&h.__g&&(h.__g|=1)):(S?t.__c=h=new re(w,x):(t.__c=h=new ha(w,x),h.constructor=re,h.render=$g),C&&C.sub(h),h.state||(h.state={}),h.__n=r,h.__g|=8,h.__h=[],h.__k=[]),S&&(h.__s||(h.__s=h.state),re.getDerivedStateFromProps&&(h.__s==h.state&&(h.__s=Wn({},h.__s)),Wn(h.__s,re.getDerivedStateFromProps(w,h.__s)))),f=h.props,v=h.state,h.__v=t,n.__c){if(w!==f&&S&&!re.getDerivedStateFromProps&&h.componentWillReceiveProps&&h.componentWillReceiveProps(w,x),t.__v==n.__v&&!(8&h.__g)||!(4&h.__g)&&h.shouldComponentUpdate&&h.shouldComponentUpdate(w,h.__s,x)===!1){t.__v!=n.__v&&(h.props=w,h.state=h.__s,h.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(F){F&&(F.__=t)}),va.push.apply(h.__h,h.__k),h.__k=[],h.__h.length&&l.push(h),c=Gn(n);break e}h.componentWillUpdate&&h.componentWillUpdate(w,h.__s,x),S&&h.componentDidUpdate&&h.__h.push(function(){h.componentDidUpdate(f,v,y)})}else S&&!re.getDerivedStateFromProps&&h.componentWillMount&&h.componentWillMount(),S&&h.componentDidMount&&h.__h.push(h.componentDidMount);h.context=x,h.props=w,h.__P=e,h.__g&=-5,I=ne.__r,W=S?1:25;do h.__g&=-9,I&&I(t),_=h.render(h.props,h.state=h.__s,h.context);while(8&h.__g&&--W);S&&(va.push.apply(h.__h,h.__k),h.__k=[]),h.state=h.__s,h.getChildContext&&(r=Wn({},r,h.getChildContext())),S&&n.__c&&h.getSnapshotBeforeUpdate&&(y=h.getSnapshotBeforeUpdate(f,v)),K=_&&_.type===k&&_.key==null?_.props.children:_,w.__P&&(_=c,a=(e=w.__P).namespaceURI,d=s=null,n.props&&n.props.__P!=e&&(n.__k.some(function(F){F&&Xi(F,F)}),n.__k=null),c=n.__k&&Gn(n,0)),c=Jd(e,K,t,n,r,a,s,l,c,d,u),w.__P&&(t.__e=null,c=_),t.__u&=-161,p&&p.some(Hn),h.__h.length&&l.push(h),1&h.__g&&(h.__g&=-4)}catch(F){if(l.length=m,t.__v=null,d||s)if(F&&F.then){if(t.__u|=128|d,s){for(~(R=s.indexOf(c||void 0))||(R=s.length);(H=s[R-1])&&H.nodeType==8;)R--;for(;R<s.length;R++)if(H=s[R])if(s[R]=null,z){if(H==T)break}else{if(H.nodeType!=8)break;H.data.startsWith("$s")&&(T=fa(z=H))}}if(!z){for(;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;z=c}(_=fa(z=t.__c.__z||(t.__c.__z=z)))?(t.__e=z,c=_):t.__e=c,c=c&&c.nextSibling}else s&&s.some(Hn);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(le){le&&(le.__=t)}),F&&F.then||eu(t),(_=n.__c)&&_.__v!=t&&((t.__c=_).__v=t),ne.__e(F,t,n)}}else c=t.__e=Cg(n.__e,t,n,r,a,s,l,d,u,e);return(_=ne.diffed)&&_(t),c}function fa(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function eu(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(eu))}function tu(e,t,n){for(var r=0;r<n.length;)Ji(n[r++],n[r++],n[r++]);ne.__c&&ne.__c(t,e),e.some(function(a){try{e=a.__h,a.__h=[],e.some(function(s){s.call(a)})}catch(s){ne.__e(s,a.__v)}})}function Cg(e,t,n,r,a,s,l,c,d,u){var _,p,m,h,f,v,y,w,S=n.props||ya,C=t.props,x=t.type;if(x=="svg"?a="http://www.w3.org/2000/svg":x=="math"?a="http://www.w3.org/1998/Math/MathML":a||(a="http://www.w3.org/1999/xhtml"),s){for(_=0;_<s.length;_++)if((f=s[_])&&(x?f.localName==x:f.nodeType==3)){e=f,s[_]=null;break}}if(!e){if(w=u.ownerDocument||document,!x)return w.createTextNode(C);e=w.createElementNS(a,x,C.is?C:u),c&&(ne.__m&&ne.__m(t,s),c=!1),s=null}if(x){if(u=x=="template"&&e.content||e,s=x=="textarea"&&C.defaultValue!=null?null:s&&Zd.call(u.childNodes),!c&&s)for(S={},_=0;_<e.attributes.length;_++)S[(f=e.attributes[_]).name]=f.value;for(_ in S)f=S[_],_=="dangerouslySetInnerHTML"?m=f:_=="children"||_ in C||_=="value"&&"defaultValue"in C||_=="checked"&&"defaultChecked"in C||_a(e,_,null,f,a);for(_ in C)f=C[_],_=="children"?h=f:_=="dangerouslySetInnerHTML"?p=f:_=="value"?v=f:_=="checked"?y=f:c&&typeof f!="function"||S[_]===f||_a(e,_,f,S[_],a);p?(c||m&&(p.__html==m.__html||p.__html==e.innerHTML)||(e.innerHTML=p.__html),t.__k=[]):(m&&(e.textContent=""),(x=="foreignObject"||a=="http://www.w3.org/1998/Math/MathML"&&Tg.test(x))&&(a="http://www.w3.org/1999/xhtml"),Jd(u,h,t,n,r,a,s,l,s?s[0]:n.__k&&Gn(n,0),c,d),s&&s.some(Hn)),c&&x!="textarea"||(_="value",x=="progress"&&v==null?e.removeAttribute(_):v==null||v===e[_]&&(x!="progress"||v)||_a(e,_,v,S[_],a),_="checked",y!=null&&y!=e[_]&&_a(e,_,y,S[_],a))}else S===C||c&&e.data==C||(e.data=C);return e}function Ji(e,t,n,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(a){ne.__e(a,n)}}function Xi(e,t,n){var r,a,s,l;if(ne.unmount&&ne.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||Ji(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(c){ne.__e(c,t)}r.__P=r.__n=null}if(r=e.__k)for(l=0;l<r.length;l++)r[l]&&Xi(r[l],t,typeof e.type!="function"||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(a=fa(r,s=[]))&&(r==e.__e&&s.some(Hn),Hn(a),Hn(r)),Hn(e.__e)),e.__e=e.__c=e.__=null}function $g(e,t,n){return this.constructor(e,n)}function nu(e,t){var n,r,a,s;ne.__&&ne.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(n=e&&32&e.__u)?null:t.__k,t.__k=ma(k,{children:[e]}),a=[],s=[],Qi(t,t.__k,r||ya,ya,t.namespaceURI,r?null:t.firstChild?Zd.call(t.childNodes):null,a,r?r.__e:t.firstChild,n,s),tu(a,t.__k,s),t.__k.props.children=null}ne={__e:function(e,t,n,r){for(var a,s,l;t=t.__;)if((a=t.__c)&&(t=a.__v)&&!(1&a.__g)){a.__g|=4;try{if((l=(s=a.constructor)&&s.getDerivedStateFromError)&&a.setState(s.getDerivedStateFromError(e)),a.componentDidCatch&&(a.componentDidCatch(e,r||{}),l=1),l&&8&a.__g)return void(a.__g|=2)}catch(c){e=c}}throw ga=0,e}},Gd=0,wg=function(e){return e!=null&&e.constructor===mr},ha.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=Wn({},this.state)),typeof e=="function"&&(e=e(Wn({},n),this.props)),e&&(Wn(n,e),this.__v&&(t&&this.__k.push(t),Hd(this)))},ha.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Hd(this))},ha.prototype.render=k,wn=[],ga=0,Kd=function(e,t){return e.__v.__b-t.__v.__b},pa=Symbol(),Vd=/(PointerCapture)$|Capture$/i,Zi=0,Yi={},kg=0;var du,Ve,ou,el=Object.is,ba=0,uu=[],wa=[],Pe=ne,ru=Pe.__r,au=Pe.diffed,su=Pe.__c,iu=Pe.unmount;function fr(e){var t=du++;Pe.__h&&Pe.__h(Ve,t,ba||e),ba=0;var n=Ve.__H||(Ve.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function O(e){return ba=1,Ag(mu,e)}function Ag(e,t,n){var r,a=fr(2);return a.t=e,a.__c||(a.__=[n?n(t):mu(void 0,t),function(s){var l=(a.__N||a.__)[0],c=a.t(l,s);el(l,c)||(a.__N=[c,a.__[1]],a.__c.setState({}))}],a.__c=Ve,Ve.__f||(Ve.__f=!0,Ve.shouldComponentUpdate=(r=Ve.shouldComponentUpdate,function(s,l,c){var d=this.__H;if(!d)return!0;var u=!1,_=this.props!=s;if(d.__.some(function(m){m.__N&&(u=!0,el(m.__[0],m.__N[0])||(_=!0))}),r){var p=r.call(this,s,l,c);return u?p||_:p}return!u||_}))),a.__}function G(e,t){var n=fr(3);!Pe.__s&&nl(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,Ve.__H.__h.push(n))}function gr(e,t){var n=fr(4);!Pe.__s&&nl(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,Ve.__h.push(n))}function Se(e){return ba=5,Jt(function(){return{current:e}},[])}function Jt(e,t){var n=fr(7);return nl(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function _u(){for(var e=fr(11),t=Ve.__v;!e.__;){var n=t.__c||t,r=n.__m||!t.__&&(n.__m=["P0",0]);r&&(e.__=r[0]+"-"+r[1]++),t=t.__}return e.__}function pu(e){for(var t,n=[],r=function(){try{hr(t)}catch(a){e?Pe.__e(a,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw a},n.push(t))}};t=wa.shift();)r();wa=n}function Rg(){var e;do for(pu(1);e=uu.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(hr),t.__h.some(tl),t.__h=[]}catch(n){t.__h=[],Pe.__e(n,e.__v)}}while(wa.length)}Pe.__k=pu,Pe.__r=function(e){ru&&ru(e);var t=e.__c,n=t.__H;n&&(Ve==t?t.__h=[]:(n.__h.some(hr),n.__h.some(tl)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),Ve=t,du=0},Pe.diffed=function(e){au&&au(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&cu(uu.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),Ve=null},Pe.__c=function(e,t){t.some(function(n){try{n.__h.some(hr),n.__h=n.__h.filter(function(r){return!r.__||tl(r)})}catch(r){n.__h=[function(){throw r}]}}),su&&su(e,t)},Pe.unmount=function(e){iu&&iu(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(a){try{if(a.__P&&a.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}a.__P=n,cu(wa.push(a))}else hr(a)}catch(s){t=s}}),r.__H=void 0,t&&Pe.__e(t,r.__v))};var lu=typeof requestAnimationFrame=="function";function Pg(e){var t=function(){clearTimeout(n),lu&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=lu&&requestAnimationFrame(t)}function cu(e){e!=1&&ou==Pe.requestAnimationFrame||((ou=Pe.requestAnimationFrame)||Pg)(Rg)}function hr(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function tl(e){e.__c=e.__()}function nl(e,t){return!e||e.length!=t.length||t.some(function(n,r){return!el(n,e[r])})}function mu(e,t){return typeof t=="function"?t(e):t}var Og=/\{[^{}]+\}/g,Ig=()=>typeof process=="object"&&Number.parseInt(process?.versions?.node?.substring(0,2))>=18&&process.versions.undici;function Mg(){return Math.random().toString(36).slice(2,11)}function yu(e){let{baseUrl:t="",Request:n=globalThis.Request,fetch:r=globalThis.fetch,querySerializer:a,bodySerializer:s,pathSerializer:l,headers:c,requestInitExt:d=void 0,...u}={...e};d=Ig()?d:void 0,t=gu(t);let _=[];async function p(m,h){let{baseUrl:f,fetch:v=r,Request:y=n,headers:w,params:S={},parseAs:C="json",querySerializer:x,bodySerializer:I=s??zg,pathSerializer:W,body:K,middleware:z=[],...T}=h||{},R=t;f&&(R=gu(f)??t);let H=typeof a=="function"?a:hu(a);x&&(H=typeof x=="function"?x:hu({...typeof a=="object"?a:{},...x}));let re=W||l||Lg,F=K===void 0?void 0:I(K,fu(c,w,S.header)),le=fu(F===void 0||F instanceof FormData?{}:{"Content-Type":"application/json"},c,w,S.header),ve=[..._,...z],la={redirect:"follow",...u,...T,body:F,headers:le},ca,da,bn=new y(Ng(m,{baseUrl:R,params:S,querySerializer:H,pathSerializer:re}),la),$e;for(let je in T)je in bn||(bn[je]=T[je]);if(ve.length){ca=Mg(),da=Object.freeze({baseUrl:R,fetch:v,parseAs:C,querySerializer:H,bodySerializer:I,pathSerializer:re});for(let je of ve)if(je&&typeof je=="object"&&typeof je.onRequest=="function"){let Ae=await je.onRequest({request:bn,schemaPath:m,params:S,options:da,id:ca});if(Ae)if(Ae instanceof y)bn=Ae;else if(Ae instanceof Response){$e=Ae;break}else throw new Error("onRequest: must return new Request() or Response() when modifying the request")}}if(!$e){try{$e=await v(bn,d)}catch(je){let Ae=je;if(ve.length)for(let Un=ve.length-1;Un>=0;Un--){let ua=ve[Un];if(ua&&typeof ua=="object"&&typeof ua.onError=="function"){let pr=await ua.onError({request:bn,error:Ae,schemaPath:m,params:S,options:da,id:ca});if(pr){if(pr instanceof Response){Ae=void 0,$e=pr;break}if(pr instanceof Error){Ae=pr;continue}throw new Error("onError: must return new Response() or instance of Error")}}}if(Ae)throw Ae}if(ve.length)for(let je=ve.length-1;je>=0;je--){let Ae=ve[je];if(Ae&&typeof Ae=="object"&&typeof Ae.onResponse=="function"){let Un=await Ae.onResponse({request:bn,response:$e,schemaPath:m,params:S,options:da,id:ca});if(Un){if(!(Un instanceof Response))throw new Error("onResponse: must return new Response() when modifying the response");$e=Un}}}}let jd=$e.headers.get("Content-Length");if($e.status===204||bn.method==="HEAD"||jd==="0"&&!$e.headers.get("Transfer-Encoding")?.includes("chunked"))return $e.ok?{data:void 0,response:$e}:{error:void 0,response:$e};if($e.ok)return{data:await(async()=>{if(C==="stream")return $e.body;if(C==="json"&&!jd){let Ae=await $e.text();return Ae?JSON.parse(Ae):void 0}return await $e[C]()})(),response:$e};let Ki=await $e.text();try{Ki=JSON.parse(Ki)}catch{}return{error:Ki,response:$e}}return{request(m,h,f){return p(h,{...f,method:m.toUpperCase()})},GET(m,h){return p(m,{...h,method:"GET"})},PUT(m,h){return p(m,{...h,method:"PUT"})},POST(m,h){return p(m,{...h,method:"POST"})},DELETE(m,h){return p(m,{...h,method:"DELETE"})},OPTIONS(m,h){return p(m,{...h,method:"OPTIONS"})},HEAD(m,h){return p(m,{...h,method:"HEAD"})},PATCH(m,h){return p(m,{...h,method:"PATCH"})},TRACE(m,h){return p(m,{...h,method:"TRACE"})},use(...m){for(let h of m)if(h){if(typeof h!="object"||!("onRequest"in h||"onResponse"in h||"onError"in h))throw new Error("Middleware must be an object with one of `onRequest()`, `onResponse() or `onError()`");_.push(h)}},eject(...m){for(let h of m){let f=_.indexOf(h);f!==-1&&_.splice(f,1)}}}}function ka(e,t,n){if(t==null)return"";if(typeof t=="object")throw new Error("Deeply-nested arrays/objects aren\u2019t supported. Provide your own `querySerializer()` to handle these.");return`${e}=${n?.allowReserved===!0?t:encodeURIComponent(t)}`}function vu(e,t,n){if(!t||typeof t!="object")return"";let r=[],a={simple:",",label:".",matrix:";"}[n.style]||"&";if(n.style!=="deepObject"&&n.explode===!1){for(let c in t)r.push(c,n.allowReserved===!0?t[c]:encodeURIComponent(t[c]));let l=r.join(",");switch(n.style){case"form":return`${e}=${l}`;case"label":return`.${l}`;case"matrix":return`;${e}=${l}`;default:return l}}for(let l in t){let c=n.style==="deepObject"?`${e}[${l}]`:l;r.push(ka(c,t[l],n))}let s=r.join(a);return n.style==="label"||n.style==="matrix"?`${a}${s}`:s}function bu(e,t,n){if(!Array.isArray(t))return"";if(n.explode===!1){let s={form:",",spaceDelimited:"%20",pipeDelimited:"|"}[n.style]||",",l=(n.allowReserved===!0?t:t.map(c=>encodeURIComponent(c))).join(s);switch(n.style){case"simple":return l;case"label":return`.${l}`;case"matrix":return`;${e}=${l}`;default:return`${e}=${l}`}}let r={simple:",",label:".",matrix:";"}[n.style]||"&",a=[];for(let s of t)n.style==="simple"||n.style==="label"?a.push(n.allowReserved===!0?s:encodeURIComponent(s)):a.push(ka(e,s,n));return n.style==="label"||n.style==="matrix"?`${r}${a.join(r)}`:a.join(r)}function hu(e){return function(n){let r=[];if(n&&typeof n=="object")for(let a in n){let s=n[a];if(s!=null){if(Array.isArray(s)){if(s.length===0)continue;r.push(bu(a,s,{style:"form",explode:!0,...e?.array,allowReserved:e?.allowReserved||!1}));continue}if(typeof s=="object"){r.push(vu(a,s,{style:"deepObject",explode:!0,...e?.object,allowReserved:e?.allowReserved||!1}));continue}r.push(ka(a,s,e))}}return r.join("&")}}function Lg(e,t){let n=e;for(let r of e.match(Og)??[]){let a=r.substring(1,r.length-1),s=!1,l="simple";if(a.endsWith("*")&&(s=!0,a=a.substring(0,a.length-1)),a.startsWith(".")?(l="label",a=a.substring(1)):a.startsWith(";")&&(l="matrix",a=a.substring(1)),!t||t[a]===void 0||t[a]===null)continue;let c=t[a];if(Array.isArray(c)){n=n.replace(r,bu(a,c,{style:l,explode:s}));continue}if(typeof c=="object"){n=n.replace(r,vu(a,c,{style:l,explode:s}));continue}if(l==="matrix"){n=n.replace(r,`;${ka(a,c)}`);continue}n=n.replace(r,l==="label"?`.${encodeURIComponent(c)}`:encodeURIComponent(c))}return n}function zg(e,t){return e instanceof FormData?e:t&&(t.get instanceof Function?t.get("Content-Type")??t.get("content-type"):t["Content-Type"]??t["content-type"])==="application/x-www-form-urlencoded"?new URLSearchParams(e).toString():JSON.stringify(e)}function Ng(e,t){let n=`${t.baseUrl}${e}`;t.params?.path&&(n=t.pathSerializer(n,t.params.path));let r=t.querySerializer(t.params.query??{});return r.startsWith("?")&&(r=r.substring(1)),r&&(n+=`?${r}`),n}function fu(...e){let t=new Headers;for(let n of e){if(!n||typeof n!="object")continue;let r=n instanceof Headers?n.entries():Object.entries(n);for(let[a,s]of r)if(s===null)t.delete(a);else if(Array.isArray(s))for(let l of s)t.append(a,l);else s!==void 0&&t.set(a,s)}return t}function gu(e){return e.endsWith("/")?e.substring(0,e.length-1):e}var Dg=["stale_decision","not_your_turn","table_not_playing","not_seated"],Xt=class extends Error{constructor(n,r,a){super(r,a);this.code=n;this.detail=r}code;detail;name="MazzoError"},he=class extends Xt{constructor(n){super(n.code,n.detail);this.problem=n;this.status=n.status}problem;name="Refused";status},kn=class extends he{name="MovedOn"};var ce=class extends Xt{name="NoAnswer";key;retryAfterMs=0;problem},en=class extends Xt{constructor(n,r){super("evidence_failed",n.flatMap(({failure:a,detail:s})=>a?[s]:[]).join(" "));this.findings=n;this.file=r}findings;file;name="EvidenceFailed"};function Tn(e){let t=e;return t?.code?new(Dg.includes(t.code)?kn:he)(t):yr()}var Kn=e=>e instanceof he&&e.code==="unknown_version",yr=e=>new Xt("unexpected_reply","The reply is not Mazzo's. Check the server's address.",{cause:e});function be(e){return Array.isArray(e)?`[${e.map(be).join(",")}]`:e===null||typeof e!="object"?JSON.stringify(e??null):`{${Object.entries(e).filter(([,n])=>n!==void 0).sort(([n],[r])=>n<r?-1:1).map(([n,r])=>`${JSON.stringify(n)}:${be(r)}`).join(",")}}`}var Ye=(e,t)=>be(e)===be(t),ct=e=>Object.fromEntries(Object.entries(e).filter(([,t])=>t!=null));var ol=[429,502,503,504],Fg=2e3,Rt=()=>Array.from(crypto.getRandomValues(new Uint8Array(16)),e=>e.toString(16).padStart(2,"0")).join("");function So(e,t){return new Promise(n=>{let r=()=>{clearTimeout(a),t?.removeEventListener("abort",r),n()},a=setTimeout(r,t?.aborted?0:e);t?.addEventListener("abort",r)})}async function rl(e,{patienceMs:t=12e4,timeoutMs:n=6e4}){e.method==="POST"&&!e.headers.has("Idempotency-Key")&&e.headers.set("Idempotency-Key",Rt());let r=performance.now()+t,a=1e3*(Number(new URL(e.url).searchParams.get("wait"))||0);for(let s=1;;s++){let l,c=await qg(e,n+a).catch(u=>{l=u});if(c&&!ol.includes(c.status))return c;e.signal.throwIfAborted();let d=1e3*Number(c?.headers.get("Retry-After"))||Math.min(250*s,Fg);if(performance.now()+d>r){let u=await c?.json().catch(()=>null),_=new ce(u?.code??"no_answer",u?.detail??"The server does not answer.",{cause:l}),p=e.headers.get("Idempotency-Key")??void 0;throw Object.assign(_,{key:p,retryAfterMs:d,problem:u?.code?u:void 0})}await So(d,e.signal)}}async function qg(e,t){let n=new AbortController,r=setTimeout(()=>n.abort(),t);try{let a=await fetch(e.clone(),{signal:AbortSignal.any([n.signal,e.signal])});return a.headers.get("Content-Type")!=="text/event-stream"&&await a.clone().arrayBuffer(),a}finally{clearTimeout(r)}}var Eu=Object.freeze,xo=0x7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffedn,xa=0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3edn,Ta=0x52036cee2b6ffe738cc740797779e89800700a4d4141d8ab75eb4dca135978a3n,sl=0x216936d3cd6e53fec0a4e231fdd6dc5c692cc7609525a7b2c9562d608f25d51an,il=0x6666666666666666666666666666666666666666666666666666666666666658n,Sa=xo-1n,Bg=Eu({p:xo,n:xa,h:8n,a:Sa,d:Ta,Gx:sl,Gy:il}),vr=32,wu=e=>e instanceof Uint8Array||ArrayBuffer.isView(e)&&e.constructor.name==="Uint8Array"&&e.BYTES_PER_ELEMENT===1,Ot=(e,t,n="")=>{if(wu(e)&&(t===void 0||e.length===t))return e;let r=wu(e),a=t!==void 0?` of length ${t}`:"",s=r?`length=${e.length}`:`type=${typeof e}`,l=(n?`"${n}" `:"")+"expected Uint8Array"+a+", got "+s;throw r?new RangeError(l):new TypeError(l)},ll=(e,t="",n)=>Uint8Array.from(Ot(e,n,t)),Cu=(e,t)=>e.toString(16).padStart(t,"0"),$u=e=>{let t="";for(let n of Ot(e))t+=Cu(n,2);return t},Au=e=>{let t="hex invalid";if(typeof e!="string")throw new TypeError(t);if(e.length%2||!/^[\da-f]*$/i.test(e))throw new RangeError(t);let n=new Uint8Array(e.length/2);for(let r=0,a=0;r<n.length;r++,a+=2){let s=e.charCodeAt(a),l=e.charCodeAt(a+1);n[r]=((s&15)+(s>>6)*9)*16+(l&15)+(l>>6)*9}return n},br=(...e)=>{let t=0;for(let a of e)t+=Ot(a).length;let n=new Uint8Array(t),r=0;for(let a of e)n.set(a,r),r+=a.length;return n};var Vn=(e,t,n,r="bad number: out of range")=>{if(typeof e!="bigint")throw new TypeError(r);if(t<=e&&e<n)return e;throw new RangeError(r)},me=(e,t=xo)=>(e%=t)>=0n?e:t+e,ku=(1n<<255n)-1n,q=e=>{if(e<0n)throw new RangeError("negative coordinate");let t=(e>>255n)*19n+(e&ku);return t=(t>>255n)*19n+(t&ku),t%xo},Ru=e=>me(e,xa),jg=(e,t)=>{if(e===0n)throw new Error("invert: expected non-zero number");if(t<=1n)throw new Error("invert: expected modulus > 1, got "+t);let n=me(e,t),r=t,a=0n,s=1n;for(;n!==0n;){let c=r/n,d=r-n*c,u=a-s*c;r=n,n=d,a=s,s=u}if(r!==1n)throw new Error("invert: does not exist");return me(a,t)},Ug=e=>{let t=ul[e];if(typeof t!="function")throw new Error("hashes."+e+" not set");return t},cl=(e,...t)=>Ot(Ug(e)(br(...t)),64,"digest");var al=e=>{if(e instanceof tn)return e;throw new TypeError("Point expected")},Pu=2n**256n,tn=class e{static BASE;static ZERO;X;Y;Z;T;constructor(t,n,r,a){let s=Pu;this.X=Vn(t,0n,s),this.Y=Vn(n,0n,s),this.Z=Vn(r,1n,s),this.T=Vn(a,0n,s),Eu(this)}static CURVE(){return Bg}static fromAffine(t){return new e(t.x,t.y,1n,q(t.x*t.y))}static fromBytes(t,n=!1){let r=ll(t,"point",vr),a=r[31];r[31]=a&-129;let s=dl(r);n||Vn(s,0n,xo);let l=q(s*s),c=me(l-1n),d=q(Ta*l+1n),{isValid:u,value:_}=Wg(c,d);if(!u)throw new Error("bad point: y not sqrt");let p=!!(a&128);if(!n&&_===0n&&p)throw new Error("bad point: x==0, isLastByteOdd");return p!==!!(_&1n)&&(_=me(-_)),new e(_,s,1n,q(_*s))}static fromHex(t,n){return e.fromBytes(Au(t),n)}get x(){return this.toAffine().x}get y(){return this.toAffine().y}assertValidity(){let t=Sa,n=Ta,r=this;if(r.is0())throw new Error("bad point: ZERO");let{X:a,Y:s,Z:l,T:c}=r,d=q(a*a),u=q(s*s),_=q(l*l),p=q(_*_),m=q(d*t),h=q(_*(m+u)),f=me(p+q(n*q(d*u)));if(h!==f)throw new Error("bad point: equation left != right (1)");let v=q(a*s),y=q(l*c);if(v!==y)throw new Error("bad point: equation left != right (2)");return this}equals(t){let{X:n,Y:r,Z:a}=this,{X:s,Y:l,Z:c}=al(t);return q(n*c)===q(s*a)&&q(r*c)===q(l*a)}is0(){return this.equals(Yn)}negate(){return new e(me(-this.X),this.Y,this.Z,me(-this.T))}double(){let{X:t,Y:n,Z:r}=this,a=Sa,s=q(t*t),l=q(n*n),c=q(2n*r*r),d=q(a*s),u=me(t+n),_=me(q(u*u)-s-l),p=me(d+l),m=me(p-c),h=me(d-l),f=q(_*m),v=q(p*h),y=q(_*h),w=q(m*p);return new e(f,v,w,y)}add(t){let{X:n,Y:r,Z:a,T:s}=this,{X:l,Y:c,Z:d,T:u}=al(t),_=Sa,p=Ta,m=q(n*l),h=q(r*c),f=q(q(s*p)*u),v=q(a*d),y=me(q(me(n+r)*me(l+c))-m-h),w=me(v-f),S=me(v+f),C=me(h-q(_*m)),x=q(y*w),I=q(S*C),W=q(y*C),K=q(w*S);return new e(x,I,K,W)}subtract(t){return this.add(al(t).negate())}multiply(t,n=!0){if(!n&&t===0n||(Vn(t,1n,xa),!n&&this.is0()))return Yn;if(t===1n)return this;if(this.equals(Sn))return Qg(t).p;let r=Yn,a=Sn,s=this;for(let l=0;n?l<256:t>0n;l++)t&1n?r=r.add(s):n&&(a=a.add(s)),s=s.double(),t>>=1n;return r}multiplyUnsafe(t){return this.multiply(t,!1)}toAffine(){let{X:t,Y:n,Z:r}=this;if(this.equals(Yn))return{x:0n,y:1n};let a=jg(r,xo);if(q(r*a)!==1n)throw new Error("invalid inverse");return{x:q(t*a),y:q(n*a)}}toBytes(){let{x:t,y:n}=this.toAffine(),r=Ou(n);return r[31]|=t&1n?128:0,r}toHex(){return $u(this.toBytes())}clearCofactor(){return this.multiply(8n,!1)}isSmallOrder(){return this.clearCofactor().is0()}isTorsionFree(){return this.multiply(xa/2n,!1).double().add(this).is0()}},Sn=new tn(sl,il,1n,me(sl*il)),Yn=new tn(0n,1n,1n,0n);tn.BASE=Sn;tn.ZERO=Yn;var Ou=e=>Au(Cu(Vn(e,0n,Pu),64)).reverse(),dl=e=>BigInt("0x"+$u(Uint8Array.from(Ot(e)).reverse())),Pt=(e,t)=>{let n=e;for(;t-- >0;)n=q(n*n);return n},Hg=e=>{let t=q(e*e),n=q(t*e),r=q(Pt(n,2)*n),a=q(Pt(r,1)*e),s=q(Pt(a,5)*a),l=q(Pt(s,10)*s),c=q(Pt(l,20)*l),d=q(Pt(c,40)*c),u=q(Pt(d,80)*d),_=q(Pt(u,80)*d),p=q(Pt(_,10)*s);return q(Pt(p,2)*e)},Tu=0x2b8324804fc1df0b2b4d00993dfbd7a72f431806ad2fe478c4ee1b274a0ea0b0n,Wg=(e,t)=>{let n=q(t*q(t*t)),r=q(q(n*n)*t),a=Hg(q(e*r)),s=q(e*q(n*a)),l=q(t*q(s*s)),c=s,d=q(s*Tu),u=l===e,_=l===me(-e),p=l===me(-e*Tu);return u&&(s=c),(_||p)&&(s=d),(me(s)&1n)===1n&&(s=me(-s)),{isValid:u||_,value:s}},Ea=e=>Ru(dl(e)),Gg=e=>{let t=ll(e),n=t.slice(0,32);n[0]&=248,n[31]&=127,n[31]|=64;let r=t.slice(32),a=Ea(n),s=Sn.multiply(a),l=s.toBytes();return{head:n,prefix:r,scalar:a,point:s,pointBytes:l}};var Iu=e=>Gg(cl("sha512",Ot(e,vr,"secretKey")));var Mu=e=>Iu(e).pointBytes;var Lu=e=>e[1](cl("sha512",e[0])),Kg=(e,t,n)=>{let{pointBytes:r,scalar:a}=e,s=Ea(t),l=Sn.multiply(s).toBytes();return[br(l,r,n),u=>{let _=Ru(s+Ea(u)*a);return Ot(br(l,Ou(_)),64)}]};var zu=(e,t)=>{let n=ll(e,"message"),r=Iu(t);return Lu(Kg(r,cl("sha512",r.prefix,n),n))},Vg=e=>{if(e===null||typeof e!="object")throw new TypeError("expected valid options object");return e.zip215??!0},Yg=(e,t,n,r)=>{e=Ot(e,64,"signature"),t=Ot(t,void 0,"message"),n=Ot(n,vr,"publicKey");let a=Vg(r),s=e.subarray(0,vr),l=dl(e.subarray(vr,64)),c,d,u,_=Uint8Array.of(),p=!1;try{c=tn.fromBytes(n,a),d=tn.fromBytes(s,a),u=Sn.multiply(l,!1),_=br(s,n,t),p=!0}catch{}return[_,h=>{if(!p||!a&&c.isSmallOrder())return!1;let f=Ea(h);return d.add(c.multiply(f,!1)).subtract(u).clearCofactor().is0()}]};var Nu=(e,t,n,r={})=>Lu(Yg(e,t,n,r));var ul={sha512Async:async e=>{let t=globalThis?.crypto?.subtle;if(!t)throw new Error("crypto.subtle must be defined, consider polyfill");return new Uint8Array(await t.digest("SHA-512",br(e)))},sha512:void 0};var Zg=()=>{let e=[],t=Sn,n;for(let r=0;r<33;r++){n=t,e.push(n);for(let a=1;a<128;a++)n=n.add(t),e.push(n);t=n.double()}return e},Su,xu=(e,t)=>{let n=t.negate();return e?n:t},Qg=e=>{let t=Su||(Su=Zg()),n=Yn,r=Sn;for(let a=0;a<33;a++){let s=Number(e&255n);e>>=8n,s>128&&(s-=256,e+=1n);let l=a*128,c=l+Math.abs(s)-1,d=a%2!==0,u=s<0;s===0?r=r.add(xu(d,t[l])):n=n.add(xu(u,t[c]))}if(e!==0n)throw new Error("invalid wnaf");return{p:n,f:r}};function Xg(e){return e instanceof Uint8Array||ArrayBuffer.isView(e)&&e.constructor.name==="Uint8Array"}function Du(e){if(!Number.isSafeInteger(e)||e<0)throw new Error("positive integer expected, got "+e)}function Zn(e,...t){if(!Xg(e))throw new Error("Uint8Array expected");if(t.length>0&&!t.includes(e.length))throw new Error("Uint8Array expected of length "+t+", got length="+e.length)}function qu(e){if(typeof e!="function"||typeof e.create!="function")throw new Error("Hash should be wrapped by utils.createHasher");Du(e.outputLen),Du(e.blockLen)}function Co(e,t=!0){if(e.destroyed)throw new Error("Hash instance has been destroyed");if(t&&e.finished)throw new Error("Hash#digest() has already been called")}function Bu(e,t){Zn(e);let n=t.outputLen;if(e.length<n)throw new Error("digestInto() expects output buffer of length at least "+n)}function on(...e){for(let t=0;t<e.length;t++)e[t].fill(0)}function Ca(e){return new DataView(e.buffer,e.byteOffset,e.byteLength)}function vt(e,t){return e<<32-t|e>>>t}var ju=typeof Uint8Array.from([]).toHex=="function"&&typeof Uint8Array.fromHex=="function",ey=Array.from({length:256},(e,t)=>t.toString(16).padStart(2,"0"));function $a(e){if(Zn(e),ju)return e.toHex();let t="";for(let n=0;n<e.length;n++)t+=ey[e[n]];return t}var nn={_0:48,_9:57,A:65,F:70,a:97,f:102};function Fu(e){if(e>=nn._0&&e<=nn._9)return e-nn._0;if(e>=nn.A&&e<=nn.F)return e-(nn.A-10);if(e>=nn.a&&e<=nn.f)return e-(nn.a-10)}function rn(e){if(typeof e!="string")throw new Error("hex string expected, got "+typeof e);if(ju)return Uint8Array.fromHex(e);let t=e.length,n=t/2;if(t%2)throw new Error("hex string expected, got unpadded hex of length "+t);let r=new Uint8Array(n);for(let a=0,s=0;a<n;a++,s+=2){let l=Fu(e.charCodeAt(s)),c=Fu(e.charCodeAt(s+1));if(l===void 0||c===void 0){let d=e[s]+e[s+1];throw new Error('hex string expected, got non-hex character "'+d+'" at index '+s)}r[a]=l*16+c}return r}function Qn(e){if(typeof e!="string")throw new Error("string expected");return new Uint8Array(new TextEncoder().encode(e))}function wr(e){return typeof e=="string"&&(e=Qn(e)),Zn(e),e}var Eo=class{};function _l(e){let t=r=>e().update(wr(r)).digest(),n=e();return t.outputLen=n.outputLen,t.blockLen=n.blockLen,t.create=()=>e(),t}function ty(e,t,n,r){if(typeof e.setBigUint64=="function")return e.setBigUint64(t,n,r);let a=BigInt(32),s=BigInt(4294967295),l=Number(n>>a&s),c=Number(n&s),d=r?4:0,u=r?0:4;e.setUint32(t+d,l,r),e.setUint32(t+u,c,r)}function Uu(e,t,n){return e&t^~e&n}function Hu(e,t,n){return e&t^e&n^t&n}var kr=class extends Eo{constructor(t,n,r,a){super(),this.finished=!1,this.length=0,this.pos=0,this.destroyed=!1,this.blockLen=t,this.outputLen=n,this.padOffset=r,this.isLE=a,this.buffer=new Uint8Array(t),this.view=Ca(this.buffer)}update(t){Co(this),t=wr(t),Zn(t);let{view:n,buffer:r,blockLen:a}=this,s=t.length;for(let l=0;l<s;){let c=Math.min(a-this.pos,s-l);if(c===a){let d=Ca(t);for(;a<=s-l;l+=a)this.process(d,l);continue}r.set(t.subarray(l,l+c),this.pos),this.pos+=c,l+=c,this.pos===a&&(this.process(n,0),this.pos=0)}return this.length+=t.length,this.roundClean(),this}digestInto(t){Co(this),Bu(t,this),this.finished=!0;let{buffer:n,view:r,blockLen:a,isLE:s}=this,{pos:l}=this;n[l++]=128,on(this.buffer.subarray(l)),this.padOffset>a-l&&(this.process(r,0),l=0);for(let p=l;p<a;p++)n[p]=0;ty(r,a-8,BigInt(this.length*8),s),this.process(r,0);let c=Ca(t),d=this.outputLen;if(d%4)throw new Error("_sha2: outputLen should be aligned to 32bit");let u=d/4,_=this.get();if(u>_.length)throw new Error("_sha2: outputLen bigger than state");for(let p=0;p<u;p++)c.setUint32(4*p,_[p],s)}digest(){let{buffer:t,outputLen:n}=this;this.digestInto(t);let r=t.slice(0,n);return this.destroy(),r}_cloneInto(t){t||(t=new this.constructor),t.set(...this.get());let{blockLen:n,buffer:r,length:a,finished:s,destroyed:l,pos:c}=this;return t.destroyed=l,t.finished=s,t.length=a,t.pos=c,a%n&&t.buffer.set(r),t}clone(){return this._cloneInto()}},an=Uint32Array.from([1779033703,3144134277,1013904242,2773480762,1359893119,2600822924,528734635,1541459225]);var Ie=Uint32Array.from([1779033703,4089235720,3144134277,2227873595,1013904242,4271175723,2773480762,1595750129,1359893119,2917565137,2600822924,725511199,528734635,4215389547,1541459225,327033209]);var Aa=BigInt(4294967295),Wu=BigInt(32);function ny(e,t=!1){return t?{h:Number(e&Aa),l:Number(e>>Wu&Aa)}:{h:Number(e>>Wu&Aa)|0,l:Number(e&Aa)|0}}function Gu(e,t=!1){let n=e.length,r=new Uint32Array(n),a=new Uint32Array(n);for(let s=0;s<n;s++){let{h:l,l:c}=ny(e[s],t);[r[s],a[s]]=[l,c]}return[r,a]}var pl=(e,t,n)=>e>>>n,ml=(e,t,n)=>e<<32-n|t>>>n,Jn=(e,t,n)=>e>>>n|t<<32-n,Xn=(e,t,n)=>e<<32-n|t>>>n,Tr=(e,t,n)=>e<<64-n|t>>>n-32,Sr=(e,t,n)=>e>>>n-32|t<<64-n;function It(e,t,n,r){let a=(t>>>0)+(r>>>0);return{h:e+n+(a/2**32|0)|0,l:a|0}}var Ku=(e,t,n)=>(e>>>0)+(t>>>0)+(n>>>0),Vu=(e,t,n,r)=>t+n+r+(e/2**32|0)|0,Yu=(e,t,n,r)=>(e>>>0)+(t>>>0)+(n>>>0)+(r>>>0),Zu=(e,t,n,r,a)=>t+n+r+a+(e/2**32|0)|0,Qu=(e,t,n,r,a)=>(e>>>0)+(t>>>0)+(n>>>0)+(r>>>0)+(a>>>0),Ju=(e,t,n,r,a,s)=>t+n+r+a+s+(e/2**32|0)|0;var ry=Uint32Array.from([1116352408,1899447441,3049323471,3921009573,961987163,1508970993,2453635748,2870763221,3624381080,310598401,607225278,1426881987,1925078388,2162078206,2614888103,3248222580,3835390401,4022224774,264347078,604807628,770255983,1249150122,1555081692,1996064986,2554220882,2821834349,2952996808,3210313671,3336571891,3584528711,113926993,338241895,666307205,773529912,1294757372,1396182291,1695183700,1986661051,2177026350,2456956037,2730485921,2820302411,3259730800,3345764771,3516065817,3600352804,4094571909,275423344,430227734,506948616,659060556,883997877,958139571,1322822218,1537002063,1747873779,1955562222,2024104815,2227730452,2361852424,2428436474,2756734187,3204031479,3329325298]),xn=new Uint32Array(64),hl=class extends kr{constructor(t=32){super(64,t,8,!1),this.A=an[0]|0,this.B=an[1]|0,this.C=an[2]|0,this.D=an[3]|0,this.E=an[4]|0,this.F=an[5]|0,this.G=an[6]|0,this.H=an[7]|0}get(){let{A:t,B:n,C:r,D:a,E:s,F:l,G:c,H:d}=this;return[t,n,r,a,s,l,c,d]}set(t,n,r,a,s,l,c,d){this.A=t|0,this.B=n|0,this.C=r|0,this.D=a|0,this.E=s|0,this.F=l|0,this.G=c|0,this.H=d|0}process(t,n){for(let p=0;p<16;p++,n+=4)xn[p]=t.getUint32(n,!1);for(let p=16;p<64;p++){let m=xn[p-15],h=xn[p-2],f=vt(m,7)^vt(m,18)^m>>>3,v=vt(h,17)^vt(h,19)^h>>>10;xn[p]=v+xn[p-7]+f+xn[p-16]|0}let{A:r,B:a,C:s,D:l,E:c,F:d,G:u,H:_}=this;for(let p=0;p<64;p++){let m=vt(c,6)^vt(c,11)^vt(c,25),h=_+m+Uu(c,d,u)+ry[p]+xn[p]|0,v=(vt(r,2)^vt(r,13)^vt(r,22))+Hu(r,a,s)|0;_=u,u=d,d=c,c=l+h|0,l=s,s=a,a=r,r=h+v|0}r=r+this.A|0,a=a+this.B|0,s=s+this.C|0,l=l+this.D|0,c=c+this.E|0,d=d+this.F|0,u=u+this.G|0,_=_+this.H|0,this.set(r,a,s,l,c,d,u,_)}roundClean(){on(xn)}destroy(){this.set(0,0,0,0,0,0,0,0),on(this.buffer)}};var Xu=Gu(["0x428a2f98d728ae22","0x7137449123ef65cd","0xb5c0fbcfec4d3b2f","0xe9b5dba58189dbbc","0x3956c25bf348b538","0x59f111f1b605d019","0x923f82a4af194f9b","0xab1c5ed5da6d8118","0xd807aa98a3030242","0x12835b0145706fbe","0x243185be4ee4b28c","0x550c7dc3d5ffb4e2","0x72be5d74f27b896f","0x80deb1fe3b1696b1","0x9bdc06a725c71235","0xc19bf174cf692694","0xe49b69c19ef14ad2","0xefbe4786384f25e3","0x0fc19dc68b8cd5b5","0x240ca1cc77ac9c65","0x2de92c6f592b0275","0x4a7484aa6ea6e483","0x5cb0a9dcbd41fbd4","0x76f988da831153b5","0x983e5152ee66dfab","0xa831c66d2db43210","0xb00327c898fb213f","0xbf597fc7beef0ee4","0xc6e00bf33da88fc2","0xd5a79147930aa725","0x06ca6351e003826f","0x142929670a0e6e70","0x27b70a8546d22ffc","0x2e1b21385c26c926","0x4d2c6dfc5ac42aed","0x53380d139d95b3df","0x650a73548baf63de","0x766a0abb3c77b2a8","0x81c2c92e47edaee6","0x92722c851482353b","0xa2bfe8a14cf10364","0xa81a664bbc423001","0xc24b8b70d0f89791","0xc76c51a30654be30","0xd192e819d6ef5218","0xd69906245565a910","0xf40e35855771202a","0x106aa07032bbd1b8","0x19a4c116b8d2d0c8","0x1e376c085141ab53","0x2748774cdf8eeb99","0x34b0bcb5e19b48a8","0x391c0cb3c5c95a63","0x4ed8aa4ae3418acb","0x5b9cca4f7763e373","0x682e6ff3d6b2b8a3","0x748f82ee5defb2fc","0x78a5636f43172f60","0x84c87814a1f0ab72","0x8cc702081a6439ec","0x90befffa23631e28","0xa4506cebde82bde9","0xbef9a3f7b2c67915","0xc67178f2e372532b","0xca273eceea26619c","0xd186b8c721c0c207","0xeada7dd6cde0eb1e","0xf57d4f7fee6ed178","0x06f067aa72176fba","0x0a637dc5a2c898a6","0x113f9804bef90dae","0x1b710b35131c471b","0x28db77f523047d84","0x32caab7b40c72493","0x3c9ebe0a15c9bebc","0x431d67c49c100d4c","0x4cc5d4becb3e42b6","0x597f299cfc657e2a","0x5fcb6fab3ad6faec","0x6c44198c4a475817"].map(e=>BigInt(e))),ay=Xu[0],sy=Xu[1],En=new Uint32Array(80),Cn=new Uint32Array(80),fl=class extends kr{constructor(t=64){super(128,t,16,!1),this.Ah=Ie[0]|0,this.Al=Ie[1]|0,this.Bh=Ie[2]|0,this.Bl=Ie[3]|0,this.Ch=Ie[4]|0,this.Cl=Ie[5]|0,this.Dh=Ie[6]|0,this.Dl=Ie[7]|0,this.Eh=Ie[8]|0,this.El=Ie[9]|0,this.Fh=Ie[10]|0,this.Fl=Ie[11]|0,this.Gh=Ie[12]|0,this.Gl=Ie[13]|0,this.Hh=Ie[14]|0,this.Hl=Ie[15]|0}get(){let{Ah:t,Al:n,Bh:r,Bl:a,Ch:s,Cl:l,Dh:c,Dl:d,Eh:u,El:_,Fh:p,Fl:m,Gh:h,Gl:f,Hh:v,Hl:y}=this;return[t,n,r,a,s,l,c,d,u,_,p,m,h,f,v,y]}set(t,n,r,a,s,l,c,d,u,_,p,m,h,f,v,y){this.Ah=t|0,this.Al=n|0,this.Bh=r|0,this.Bl=a|0,this.Ch=s|0,this.Cl=l|0,this.Dh=c|0,this.Dl=d|0,this.Eh=u|0,this.El=_|0,this.Fh=p|0,this.Fl=m|0,this.Gh=h|0,this.Gl=f|0,this.Hh=v|0,this.Hl=y|0}process(t,n){for(let C=0;C<16;C++,n+=4)En[C]=t.getUint32(n),Cn[C]=t.getUint32(n+=4);for(let C=16;C<80;C++){let x=En[C-15]|0,I=Cn[C-15]|0,W=Jn(x,I,1)^Jn(x,I,8)^pl(x,I,7),K=Xn(x,I,1)^Xn(x,I,8)^ml(x,I,7),z=En[C-2]|0,T=Cn[C-2]|0,R=Jn(z,T,19)^Tr(z,T,61)^pl(z,T,6),H=Xn(z,T,19)^Sr(z,T,61)^ml(z,T,6),re=Yu(K,H,Cn[C-7],Cn[C-16]),F=Zu(re,W,R,En[C-7],En[C-16]);En[C]=F|0,Cn[C]=re|0}let{Ah:r,Al:a,Bh:s,Bl:l,Ch:c,Cl:d,Dh:u,Dl:_,Eh:p,El:m,Fh:h,Fl:f,Gh:v,Gl:y,Hh:w,Hl:S}=this;for(let C=0;C<80;C++){let x=Jn(p,m,14)^Jn(p,m,18)^Tr(p,m,41),I=Xn(p,m,14)^Xn(p,m,18)^Sr(p,m,41),W=p&h^~p&v,K=m&f^~m&y,z=Qu(S,I,K,sy[C],Cn[C]),T=Ju(z,w,x,W,ay[C],En[C]),R=z|0,H=Jn(r,a,28)^Tr(r,a,34)^Tr(r,a,39),re=Xn(r,a,28)^Sr(r,a,34)^Sr(r,a,39),F=r&s^r&c^s&c,le=a&l^a&d^l&d;w=v|0,S=y|0,v=h|0,y=f|0,h=p|0,f=m|0,{h:p,l:m}=It(u|0,_|0,T|0,R|0),u=c|0,_=d|0,c=s|0,d=l|0,s=r|0,l=a|0;let ve=Ku(R,re,le);r=Vu(ve,T,H,F),a=ve|0}({h:r,l:a}=It(this.Ah|0,this.Al|0,r|0,a|0)),{h:s,l}=It(this.Bh|0,this.Bl|0,s|0,l|0),{h:c,l:d}=It(this.Ch|0,this.Cl|0,c|0,d|0),{h:u,l:_}=It(this.Dh|0,this.Dl|0,u|0,_|0),{h:p,l:m}=It(this.Eh|0,this.El|0,p|0,m|0),{h,l:f}=It(this.Fh|0,this.Fl|0,h|0,f|0),{h:v,l:y}=It(this.Gh|0,this.Gl|0,v|0,y|0),{h:w,l:S}=It(this.Hh|0,this.Hl|0,w|0,S|0),this.set(r,a,s,l,c,d,u,_,p,m,h,f,v,y,w,S)}roundClean(){on(En,Cn)}destroy(){on(this.buffer),this.set(0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0)}};var xr=_l(()=>new hl);var e_=_l(()=>new fl);ul.sha512=e_;var bt=(e,t)=>typeof e=="string"&&e.length===t&&/^[0-9a-f]*$/.test(e),fe=e=>$a(xr(typeof e=="string"?Qn(e):e)),gl=e=>$a(Mu(rn(e))),yl=(e,t)=>$a(zu(Qn(t),rn(e)));function wt(e,t,n){return!bt(e,64)||!bt(n,128)?!1:Nu(rn(n),Qn(t),rn(e),{zip215:!0})}var vl=(e,t,n)=>`mazzo-export:1:${e}:${t}:${n}`,bl=(e,t,n)=>`mazzo-book:1:${e}:${t}:${n}`,$o=(e,t,n)=>`mazzo-receipt:1:${e}:${t}:${n}`,Er=(e,t,n,r)=>`mazzo-command:1:${e}:${t}:${n}:${be(r)}`,wl=(e,t,n)=>`mazzo-key:1:${e}:${t}:${n}`;function kl(e,t){let n=[t];for(let[r,a]of e.entries()){let s=e[r-1]?.key;!s||!n.includes(s)||!a.since||wt(s,wl(s,a.key,a.since),a.signature)&&n.push(a.key)}return n}var Q=e=>typeof e=="object"&&e!==null&&!Array.isArray(e),dt=e=>e.table??e.book??"",Ze=(e,t)=>Object.hasOwn(e,t)?e[t]:void 0;var Mt=(e,t,n=`${t}s`)=>`${e} ${e===1?t:n}`,t_={tag:"en-GB",checks:{format:"The file is an export, in a format that this verifier knows.",signature:"The signature on the export holds.",hashes:"Each event is hashed over the one before.",receipt:"The export has the history that each receipt stands by.",terms:"The game and its cards are those that the table was created with.",seeds:"Each seed leads back to the commitment.",order:"Seats, rounds and their starts come in an order that is possible.",entropy:"Each secret that was revealed has the hash that came before it.",deals:"Each hand, and all else that was dealt or drawn, is the shuffle's.",causes:"Each command's events say what the command says.",commands:"No player's signature is false or used twice, and none is missing where one is needed.",players:"Each command of a player whose keys were given is signed with one of them.",lines:"Each line sums to zero, is there once, and was entered or approved by those who may.",results:"No result differs from its round, in the tables that were given."},faults:{not_an_export:"This is not an export of a table or a book.",newer_format:"The export is in a newer format than this verifier knows. Use a newer verifier.",malformed:"The export holds something that no server would write.",malformed_event:"Event {version} is not a whole, well-formed event.",out_of_sequence:"Event {version} is missing or out of place.",wrong_signature:"The signature on the export does not hold.",other_key:"The export was signed with another key.",wrong_hash:"Event {version} does not match its hash.",wrong_time:"The time of event {version} does not fit that of the event before.",forged_receipt:"A receipt's signature does not hold, so it proves nothing.",receipt_key:"A receipt was signed with another key.",later_receipt:"The export stops before the event of a receipt. Check a later export.",broken_receipt:"Event {version} is not the one that a receipt stands by. The history was changed.",wrong_start:"The first event is not the start of this table or book.",unknown_game:"This verifier does not know the table's game or its version of the rules.",wrong_card_set:"The card set is not the one that the table was created with.",wrong_seed:"The seed in event {version} does not lead back to the commitment.",out_of_order:"Event {version} cannot come where it does.",cut_short:"The export stops before the end of a round or of the table.",wrong_secret:"The secret in event {version} is not the one that the seat committed to.",stray_hash:"Event {version} commits to a secret in a way that this table does not allow.",wrong_deck:"The deck in event {version} is not a playable deck with the hash that its seat showed.",wrong_deal:"Event {version} is not what the shuffle gives.",wrongly_thrown_in:"Event {version} throws in a deal that not everybody passed.",unknown_command:"Event {version} comes from a command that this game or book does not have.",wrong_sender:"The command at event {version} comes from somebody who could not send it.",wrong_effect:"Event {version} does not say what its command says.",stray_event:"Event {version} is not something that its command could cause.",stray_signature:"The command at event {version} has a signature, and is not one that a player signs.",forged_command:"The signature on the command at event {version} does not hold.",stale_command:"The command at event {version} was signed for an earlier moment, or has been used before.",unsigned_command:"The command at event {version} needs a signature, and has none.",player_unsigned:"The command at event {version} is in the name of a player whose keys were given, and is not signed.",player_key:"The command at event {version} is signed with a key that was not given for its player. A second device or a forgery explains it.",unbalanced:"The amounts in event {version} do not sum to zero.",repeated_line:"Event {version} repeats a line or a proposal.",not_agreed:"The line in event {version} was not entered or approved by those who may.",wrong_result:"The result in event {version} is not that of its table.",unsound_table:"One of the book's tables fails its own checks."},unreadable:{empty:"The file is empty.",gzip:"The file is compressed with gzip. Unpack it first.",zip:"The file is a zip. Unpack it, and check the files that it holds.",encoding:"The file is not text in UTF-8 or UTF-16. Download the export again, and do not save it from an editor.",several:"The file holds several exports, one on each line. Check them one at a time, or use mazzo verify.",json:"The file is not JSON, or it was cut short. Download the export again.",other:"The file is JSON, but not an export of a table or a book."},verdict:{pinned:"The record is whole, and is signed with the server's known key.",unpinned:"The record is whole, but it was not checked against the server's key, so anybody could have made this file.",receipts:e=>`It agrees with ${Mt(e,"receipt")}.`,receiptsLeftOut:e=>`${Mt(e,"receipt in the file was","receipts in the file were")} left out, as being of another key or past the export's end.`,noDeal:"No cards were dealt.",sealed:"Every deal was sealed. Nobody could choose it, not even the server, if one player who sealed it is honest.",sealedBy:(e,t)=>t===1?`${e} sealed every deal that they were dealt into, and can be sure of only those, if the key is their own. Anybody else must trust them.`:`${e} sealed every deal that they were dealt into. Each can be sure of only those, if the key is their own, and anybody else must trust one who was in the deal.`,choice:"The deals are not proved fair: the server and a player together could have chosen between two.",unsealed:"The deals are not proved fair: at least one had no fresh, signed secret in it, so the server could have chosen it.",open:"The deals are not proved fair: the server could have chosen them, together with whoever gave entropy last.",matched:"The deals are not proved fair: the server had the players' entropy before it committed, so it could have chosen them alone.",server:"The deals are not proved fair: no player gave entropy, so the server could have chosen them alone.",withheld:e=>`A secret was withheld by ${e}, as also happens on changing device.`,discards:e=>`Somebody who had foreseen a deal could have avoided it through ${e}. Accidents look the same, so look for a pattern.`,ways:{withheld:e=>Mt(e,"withheld secret"),left:e=>Mt(e,"departure"),voided:e=>Mt(e,"cancellation"),timeouts:e=>Mt(e,"timeout")},signed:e=>`Every command of ${e} is signed. A signature proves a key, and not a person.`,unsigned:e=>`The server could have made up the unsigned commands of ${e}.`,keyChanges:e=>`More than one key signed for ${e}. Only they can tell a second device from a forgery.`,sharedKey:e=>`One key signed for several players, ${e}, so it does not show whose move was whose.`,operator:e=>`The operator stepped in ${e===1?"once":`${e} times`}.`,operatorToken:e=>`A token that the operator issued was used in the name of ${e}.`,inTheirName:e=>`The server acted in the name of ${e}, as it does on a suspension.`,clock:e=>`The clock moved for ${e}. Only the server says that they were late.`,applications:e=>`An application could see the cards of ${e}.`,unfinished:"The table had not finished, and the file stops at its last whole round.",seesCards:"The server sees all the cards, and could have told somebody.",movesNotJudged:"This verifier does not judge moves or scores. The command mazzo verify does.",lines:"Every line sums to zero. Apart from tables' results, each is in the name of those who may enter or approve it.",results:e=>`${Mt(e,"result is that of its table","results are those of their tables")}.`,chosenTables:e=>`The deals of ${Mt(e,"table")} are not proved fair.`,unchecked:e=>`${Mt(e,"result was","results were")} not checked against a table's export, and could be made up.`,missing:e=>`${Mt(e,"result is","results are")} at a table and not in the book. Check a later export of the book.`,deleted:e=>`Only the server says that the account of ${e} was deleted.`,bookNotJudged:"This verifier does not judge moves, or whether a payment was owed. The command mazzo verify does."}};var $n=(e,t,n)=>`${e} ${e===1?t:n}`,n_={tag:"it",checks:{format:"Il file \xE8 un'esportazione, in un formato che questo verificatore conosce.",signature:"La firma dell'esportazione \xE8 valida.",hashes:"L'hash di ogni evento comprende quello precedente.",receipt:"L'esportazione ha la storia che ogni ricevuta attesta.",terms:"Il gioco e le sue carte sono quelli con cui il tavolo \xE8 stato creato.",seeds:"Ogni seme casuale riconduce all'impegno iniziale.",order:"Posti, smazzate e loro inizi si susseguono in un ordine possibile.",entropy:"Ogni segreto rivelato ha l'hash che lo aveva preceduto.",deals:"Ogni mano, e ogni altra carta data o pescata, viene dalla mescolata.",causes:"Gli eventi di ogni comando dicono ci\xF2 che dice il comando.",commands:"Nessuna firma di chi gioca \xE8 falsa o usata due volte, e nessuna manca dove serve.",players:"Ogni comando delle persone di cui hai dato le chiavi \xE8 firmato con una di esse.",lines:"Ogni voce ha somma zero, compare una volta ed \xE8 stata inserita o approvata da chi poteva farlo.",results:"Nessun risultato differisce dalla sua smazzata, nei tavoli forniti."},faults:{not_an_export:"Questa non \xE8 l'esportazione di un tavolo o di un registro.",newer_format:"Il formato dell'esportazione \xE8 pi\xF9 recente di questo verificatore. Usane uno pi\xF9 nuovo.",malformed:"L'esportazione contiene qualcosa che nessun server scriverebbe.",malformed_event:"L'evento {version} non \xE8 un evento completo e ben formato.",out_of_sequence:"L'evento {version} manca o \xE8 fuori posto.",wrong_signature:"La firma dell'esportazione non \xE8 valida.",other_key:"L'esportazione \xE8 firmata con un'altra chiave.",wrong_hash:"L'evento {version} non corrisponde al suo hash.",wrong_time:"L'ora dell'evento {version} non si accorda con quella dell'evento precedente.",forged_receipt:"La firma di una ricevuta non \xE8 valida, quindi non prova nulla.",receipt_key:"Una ricevuta \xE8 firmata con un'altra chiave.",later_receipt:"L'esportazione finisce prima dell'evento di una ricevuta. Verificane una pi\xF9 recente.",broken_receipt:"L'evento {version} non \xE8 quello che una ricevuta attesta. La registrazione \xE8 stata cambiata.",wrong_start:"Il primo evento non \xE8 l'inizio di questo tavolo o registro.",unknown_game:"Questo verificatore non conosce il gioco del tavolo o la versione delle sue regole.",wrong_card_set:"Il set di carte non \xE8 quello con cui il tavolo \xE8 stato creato.",wrong_seed:"Il seme casuale dell'evento {version} non riconduce all'impegno iniziale.",out_of_order:"L'evento {version} non pu\xF2 trovarsi in quel punto.",cut_short:"L'esportazione si interrompe prima della fine di una smazzata o del tavolo.",wrong_secret:"Il segreto dell'evento {version} non \xE8 quello su cui il posto si era impegnato.",stray_hash:"L'evento {version} si impegna su un segreto in un modo che questo tavolo non ammette.",wrong_deck:"Il mazzo dell'evento {version} non \xE8 un mazzo giocabile con l'hash mostrato dal suo posto.",wrong_deal:"L'evento {version} non \xE8 ci\xF2 che risulta dalla mescolata.",wrongly_thrown_in:"L'evento {version} manda a monte una smazzata in cui non tutti hanno passato.",unknown_command:"L'evento {version} viene da un comando che questo gioco o registro non ha.",wrong_sender:"Il comando dell'evento {version} viene da chi non poteva inviarlo.",wrong_effect:"L'evento {version} non dice ci\xF2 che dice il suo comando.",stray_event:"L'evento {version} non pu\xF2 essere causato dal suo comando.",stray_signature:"Il comando dell'evento {version} ha una firma, ma non \xE8 tra quelli che si firmano.",forged_command:"La firma del comando dell'evento {version} non \xE8 valida.",stale_command:"Il comando dell'evento {version} \xE8 stato firmato per un momento precedente, o \xE8 gi\xE0 stato usato.",unsigned_command:"Il comando dell'evento {version} richiede una firma, e non ce l'ha.",player_unsigned:"Il comando dell'evento {version} \xE8 a nome di una persona di cui hai dato le chiavi, e non \xE8 firmato.",player_key:"Il comando dell'evento {version} \xE8 firmato con una chiave che non hai dato per quella persona. Pu\xF2 essere un secondo dispositivo o un falso.",unbalanced:"Gli importi dell'evento {version} non hanno somma zero.",repeated_line:"L'evento {version} ripete una voce o una proposta.",not_agreed:"La voce dell'evento {version} non \xE8 stata inserita o approvata da chi poteva farlo.",wrong_result:"Il risultato dell'evento {version} non \xE8 quello del suo tavolo.",unsound_table:"Uno dei tavoli del registro non supera le proprie verifiche."},unreadable:{empty:"Il file \xE8 vuoto.",gzip:"Il file \xE8 compresso con gzip. Prima decomprimilo.",zip:"Il file \xE8 uno zip. Estrailo e verifica i file che contiene.",encoding:"Il file non \xE8 testo in UTF-8 o UTF-16. Scarica di nuovo l'esportazione, senza salvarla da un editor.",several:"Il file contiene pi\xF9 esportazioni, una per riga. Verificale una alla volta, oppure usa mazzo verify.",json:"Il file non \xE8 JSON, oppure \xE8 incompleto. Scarica di nuovo l'esportazione.",other:"Il file \xE8 JSON, ma non \xE8 l'esportazione di un tavolo o di un registro."},verdict:{pinned:"La registrazione \xE8 integra, ed \xE8 firmata con la chiave nota del server.",unpinned:"La registrazione \xE8 integra, ma non \xE8 stata confrontata con la chiave del server: chiunque potrebbe aver creato questo file.",receipts:e=>`Concorda con ${$n(e,"ricevuta","ricevute")}.`,receiptsLeftOut:e=>e===1?"1 ricevuta del file \xE8 stata esclusa, perch\xE9 di un'altra chiave o successiva alla fine dell'esportazione.":`${e} ricevute del file sono state escluse, perch\xE9 di un'altra chiave o successive alla fine dell'esportazione.`,noDeal:"Non sono state date carte.",sealed:"Ogni smazzata \xE8 stata sigillata. Nessuno poteva sceglierla, nemmeno il server, se almeno una persona che l'ha sigillata \xE8 onesta.",sealedBy:(e,t)=>t===1?`${e} ha sigillato ogni smazzata in cui ha ricevuto le carte, e ha la certezza solo di quelle, se la chiave \xE8 la sua. Chiunque altro deve fidarsi di questa persona.`:`${e} hanno sigillato ogni smazzata in cui hanno ricevuto le carte. Chi riconosce la propria chiave ha la certezza solo di quelle, e chiunque altro deve fidarsi di una di queste persone che fosse nella smazzata.`,choice:"Non \xE8 provato che le smazzate siano eque: il server, d'accordo con chi gioca, poteva scegliere tra due.",unsealed:"Non \xE8 provato che le smazzate siano eque: almeno una non aveva un segreto nuovo e firmato, quindi il server poteva sceglierla.",open:"Non \xE8 provato che le smazzate siano eque: il server poteva sceglierle, d'accordo con l'ultima persona che ha dato entropia.",matched:"Non \xE8 provato che le smazzate siano eque: il server aveva l'entropia di chi gioca prima di impegnarsi, quindi poteva sceglierle da solo.",server:"Non \xE8 provato che le smazzate siano eque: nessuno ha dato entropia, quindi il server poteva sceglierle da solo.",withheld:e=>`Un segreto \xE8 stato trattenuto da ${e}, come succede anche cambiando dispositivo.`,discards:e=>`Chi avesse previsto una smazzata poteva evitarla con ${e}. Gli imprevisti hanno lo stesso aspetto: guarda se la cosa si ripete.`,ways:{withheld:e=>$n(e,"segreto trattenuto","segreti trattenuti"),left:e=>$n(e,"abbandono","abbandoni"),voided:e=>$n(e,"annullamento","annullamenti"),timeouts:e=>$n(e,"tempo scaduto","tempi scaduti")},signed:e=>`Ogni comando di ${e} \xE8 firmato. Una firma prova una chiave, non una persona.`,unsigned:e=>`Il server potrebbe aver inventato i comandi non firmati di ${e}.`,keyChanges:e=>`Pi\xF9 di una chiave ha firmato per ${e}. Solo chi le possiede pu\xF2 distinguere un secondo dispositivo da un falso.`,sharedKey:e=>`Una stessa chiave ha firmato per pi\xF9 persone, ${e}, quindi non mostra di chi fosse ogni mossa.`,operator:e=>`${e===1?"C'\xE8 stato un intervento":`Ci sono stati ${e} interventi`} di chi gestisce il server.`,operatorToken:e=>`Un token emesso da chi gestisce il server \xE8 stato usato a nome di ${e}.`,inTheirName:e=>`Il server ha agito a nome di ${e}, come fa in caso di sospensione.`,clock:e=>`L'orologio ha mosso per ${e}. Solo il server dice che il tempo era scaduto.`,applications:e=>`Un'applicazione poteva vedere le carte di ${e}.`,unfinished:"Il tavolo non era finito, e il file si ferma all'ultima smazzata conclusa.",seesCards:"Il server vede tutte le carte, e potrebbe averle rivelate a qualcuno.",movesNotJudged:"Questo verificatore non giudica le mosse n\xE9 i punteggi. Lo fa il comando mazzo verify.",lines:"Ogni voce ha somma zero. A parte i risultati dei tavoli, ognuna \xE8 a nome di chi pu\xF2 inserirla o approvarla.",results:e=>`${$n(e,"risultato \xE8 quello del suo tavolo","risultati sono quelli dei loro tavoli")}.`,chosenTables:e=>`Non \xE8 provato che le smazzate di ${$n(e,"tavolo","tavoli")} siano eque.`,unchecked:e=>e===1?"1 risultato non \xE8 stato confrontato con l'esportazione del suo tavolo, e potrebbe essere inventato.":`${e} risultati non sono stati confrontati con le esportazioni dei loro tavoli, e potrebbero essere inventati.`,missing:e=>`${$n(e,"risultato \xE8","risultati sono")} in un tavolo ma non nel registro. Verifica un'esportazione pi\xF9 recente del registro.`,deleted:e=>`Solo il server dice che l'account di ${e} \xE8 stato eliminato.`,bookNotJudged:"Questo verificatore non giudica le mosse, n\xE9 se un pagamento era dovuto. Lo fa il comando mazzo verify."}};var o_=(e="en")=>/^it\b/i.test(e)?n_:t_;function eo(e){let t=e;return{game:t.game,options:t.options??null,stake:t.stake??null,book:t.book??null,turn_seconds:t.turn_seconds??null,forfeit:t.forfeit??null,commitment:t.commitment??null,rated:!!t.rated,substitutes:!!t.substitutes,sealed:!!t.sealed,needs_signatures:!!t.needs_signatures}}var ze=class extends Error{constructor(n,r=null,a,s){super(n);this.code=n;this.version=r;this.expected=a;this.found=s}code;version;expected;found};function N(e,t,n){if(!e)throw new ze(t,n?.version)}function xe(e,t,n,r){if(!Ye(e,t))throw new ze(n,r?.version,e??null,t??null)}function Lt(e,[t,n={}],r,a){xe(t,e?.type,r,e??a);let s=Object.keys(n),l=(c={})=>Object.fromEntries(s.map(d=>[d,c[d]??null]));xe(l(n),l(e?.data),r,e)}function Tl(e){return e===void 0?null:(typeof e=="string"?e:be(e)).slice(0,2e3)}function iy(e,t){return fe((e??"0".repeat(64))+be({...t,hash:void 0}))}function r_(e){for(let[t,n]of e.entries()){let r=e[t-1];xe(iy(r?.hash,n),n.hash,"wrong_hash",n),N(!r||(n.cause?n.at>=r.at:n.at===r.at),"wrong_time",n)}}function to(e){let t=[];for(let n of e)n.cause?t.push({version:n.version,at:n.at,cause:n.cause,events:[n]}):t.at(-1)?.events.push(n);return t}var Qe=(e,...t)=>e.events.some(n=>t.includes(n.type)),An=e=>e.version+e.events.length-1;function ly(e,{commit:t,player:n,statement:r,decision:a=1},s){let{signature:l,via:c}=t.cause;N(l&&r&&n!==null&&c!=="server","stray_signature",t);let{key:d,version:u,value:_}=l,p=Number.isInteger(u)&&u<t.version?e.events[u-1]:void 0;N(p&&wt(d,Er(dt(e),u,p.hash,r),_),"forged_command",t);let m=Math.max(a,s.get(d)??1);if(u<m)throw new ze("stale_command",t.version,m,u);s.set(d,An(t))}function Ra(e,t){let n=!!e.events[0]?.data.needs_signatures,r=new Map;for(let a of t){let{commit:s,player:l,statement:c,serverMay:d}=a,{by:u,via:_,signature:p}=s.cause;N(l===null||typeof l=="string","wrong_sender",s);let m=_==="server"&&n&&d;p!==void 0?ly(e,a,r):N(!n||!c||m,"unsigned_command",s),N(_===void 0||m||_==="operator_token"&&u==="player","wrong_sender",s)}}function a_(e,t){for(let{commit:n,player:r,statement:a}of e){let s=a&&r!==null?Ze(t,r):void 0;if(!s)continue;let{signature:l}=n.cause;if(N(l,"player_unsigned",n),!s.includes(l.key))throw new ze("player_key",n.version,s.join(" "),l.key)}}function Pa(e,t){return e.flatMap(({commit:{version:n,at:r,cause:a},player:s})=>a.signature&&s!==null?[{player:s,key:a.signature.key,version:n,at:r,...t&&{table:t}}]:[])}function Sl(e){let t=new Map;return[...e].sort((r,a)=>Date.parse(r.at)-Date.parse(a.at)).filter(({player:r,key:a})=>{let s=t.get(r)??new Set,l=s.size>0&&!s.has(a);return t.set(r,s.add(a)),l})}function Oa(e,t=[]){let n=()=>({keys:[],signed:0,unsigned:0}),r=new Map(t.map(s=>[s,n()])),a={key_changes:Sl(Pa(e)),operator:[]};for(let{commit:s,player:l,statement:c}of e){let{version:d,cause:u}=s;if((u.by==="operator"||u.via)&&a.operator.push({version:d,command:u.move.type,player:l,via:u.via??null}),!c||l===null)continue;let _=r.get(l)??n();r.set(l,_),_[u.signature?"signed":"unsigned"]++;let p=u.signature?.key;p!==void 0&&!_.keys.includes(p)&&_.keys.push(p)}return{signers:Object.fromEntries(r),...a}}var s_={mediatore:{seats:4,rules:[1,2]},mei:{seats:2,rules:[1]}},cy=new Set(`table_created player_seated player_left player_removed player_ready ready_asked seat_declined seat_opened
  seats_reserved pause_asked pause_withdrawn clock_paused clock_resumed clock_restarted round_started round_voided
  round_settled seed_revealed forfeit_settled table_finished`.split(/\s+/)),Rn=e=>!cy.has(e.type),i_=e=>Ze(s_,e)?.seats??0,Re=e=>e.events[0].data;function l_(e){let t=e.events[0],{table:n,game:r,rules_version:a,options:s}=t.data;N(t.type==="table_created"&&n===e.table,"wrong_start",t),N(typeof r=="string"&&Ze(s_,r)?.rules.includes(a),"unknown_game",t),r==="mei"&&xe(s.card_set,fe(be(e.card_set)),"wrong_card_set")}var Je=class{constructor(t){this.created=t;this.seats=Array(i_(t.game)).fill(null),this.reserved=[...t.reserved??[]]}created;seats;reserved;phase="waiting";round=0;get full(){return this.seats.every(t=>t&&!t.gone)}has(t){return Number.isInteger(t)&&t in this.seats}at(t){return this.has(t)&&this.seats[t]||null}apply({type:t,data:n}){let r=this.at(n.seat);switch(t){case"player_seated":{let{player:a,bot:s,entropy:l,deck_hash:c}=n;this.seats[n.seat]={player:a,bot:!!s,entropy:l,deckHash:c??null,gone:!1};break}case"player_left":this.seats[n.seat]=r&&this.phase!=="waiting"?{...r,gone:!0}:null,this.phase==="ready"&&(this.phase="between");break;case"player_removed":for(let[a,s]of this.seats.entries())(a===n.seat||s?.gone)&&(this.seats[a]=this.reserved[a]=null);this.phase="waiting";break;case"seat_declined":this.reserved[n.seat]=null;break;case"seats_reserved":this.reserved=[...n.reserved];break;case"round_started":this.round++,this.phase="round";break;case"ready_asked":this.phase="ready";break;case"seed_revealed":this.phase="between";break;case"seat_opened":this.phase="vacant";break;case"table_finished":this.phase="finished"}}};var dy=["reserve","sit"];function uy(e,t){let{move:n,sender:r,signature:a,via:s}=e.cause,l=["cancel","reserve","remove_player"].includes(n.type)||n.type==="sit"&&n.bot,c=dy.includes(n.type)&&t.seats.some(u=>u&&u.player===r);N(l&&(a||s==="operator_token")?r===t.created.creator||c:r===void 0,"wrong_sender",e)}function _y(e,t,n){let{by:r,seat:a,move:s,sender:l=null}=e.cause,{type:c}=s,{creator:d}=t.created,u=t.at(a),_=(m,h={},f=!1)=>({commit:e,player:m,statement:ct({type:c,player:m,...h}),serverMay:f});if(r!=="player")return{commit:e,player:null};switch(c){case"create":return{commit:e,player:d};case"sit":{let{entropy:m,entropy_hash:h,bot:f}=s;return _(f?l:s.player,{entropy:m,entropy_hash:h,bot:f,terms:eo(t.created)},!!f)}case"decline":return _(t.reserved[a]??null,{type:"leave"},!0);case"cancel":return _(d,{},!0);case"remove_player":return _(d,{seat:s.seat,occupant:t.at(s.seat)?.player});case"reserve":return _(l,{reserved:s.reserved})}if(!u||u.bot)return{commit:e,player:null};if(["leave","ask_pause","withdraw_pause"].includes(c))return _(u.player,{},c==="leave");let p=n[c==="ready"||c==="throw"?c:"other"];return{commit:e,player:u.player,statement:ct(s),decision:p}}function Ao(e,t){let n=new Je(Re(e)),r={ready:1,throw:1,other:1};return t.map(a=>{uy(a,n);let s=_y(a,n,r);for(let l of a.events)n.apply(l);return Qe(a,"ready_asked")&&(r.ready=An(a)),Qe(a,"round_started","throws_shown")&&(r.throw=An(a)),a.events.some(Rn)&&(r.other=An(a)),s})}var c_=new Map([["result_posted",void 0],["payment_reversed",void 0],["payment_recorded","payment"],["adjustment_made","adjustment"],["debt_written_off","adjustment"],["result_entered","proposal"],["line_reversed","proposal"]]),Cr=e=>c_.has(e.type);function xl({type:e,data:t,hash:n}){let r=c_.get(e);return r?t[r]:n.slice(0,24)}var Ia=(e={})=>Object.fromEntries(Object.entries(e).map(([t,n])=>[t,-n])),Pn=class{constructor(t){this.opened=t;this.settings={name:t.name,treasurer:t.treasurer,max_stake:null,needs_consent:!1}}opened;settings;members=new Set;deleted=new Set;lines=new Map;proposals=new Map;apply(t){let{data:n}=t;switch(Cr(t)&&this.lines.set(xl(t),n.amounts),t.type){case"settings_changed":{let{name:r,treasurer:a,max_stake:s,needs_consent:l}=n;this.settings={name:r,treasurer:a,max_stake:s,needs_consent:l};break}case"member_joined":this.members.add(n.player);break;case"member_left":this.members.delete(n.player);break;case"account_deleted":this.deleted.add(n.player);break;case"proposal_made":{let{kind:r,amounts:a,line:s}=n;this.proposals.set(n.proposal,{kind:r,amounts:a,line:s,agreed:new Set([n.by])});break}case"proposal_approved":this.proposals.get(n.proposal)?.agreed.add(n.by);break;case"proposal_entered":case"proposal_rejected":this.proposals.delete(n.proposal)}}};var py={result:["result_entered","proposal"],adjustment:["adjustment_made","adjustment"],payment:["payment_recorded","payment"],reversal:["line_reversed","proposal"]},d_=({payer:e,payee:t,amount:n})=>({[e]:n,[t]:-n}),El=(e,...t)=>e?t:[];function u_(e,{kind:t,amounts:n,line:r}={}){let{proposal:a,by:s}=e.cause.move,[l,c]=Ze(py,t)??["",""];return El(e.events.some(Cr),[l,{[c]:a,amounts:n,line:r}],["proposal_entered",{proposal:a,by:s}])}function my({book:e,name:t,currency:n,treasurer:r,table:a,members:s,max_stake:l,needs_consent:c,needs_signatures:d}){return[["book_opened",{book:e,name:t,currency:n,treasurer:r,table:a,needs_signatures:d}],...El(l||c,["settings_changed",{name:t,treasurer:r,max_stake:l,needs_consent:!!c}]),...s.map(_=>["member_joined",{player:_}])]}function __(e,t){let{type:n,...r}=e.cause.move,{player:a,by:s,proposal:l,payment:c,adjustment:d,amounts:u,entered_by:_}=r,p=(...h)=>({by:["player"],events:h}),m=(h,f)=>El(Qe(e,h),[h,f]);switch(n){case"open":return{by:[r.table?"table":"player"],events:my(r)};case"join":return p(["member_joined",{player:a}]);case"admit":return{by:["table"],events:[["member_joined",{player:a}]]};case"change_settings":{let{name:h,treasurer:f,max_stake:v,needs_consent:y}={...t.settings,...ct(r)};return{by:[s===null?"operator":"player"],events:[["settings_changed",{name:h,treasurer:f,max_stake:v||null,needs_consent:y}]]}}case"replace_invite":return p(["invite_replaced"]);case"withdraw_invite":return p(["invite_withdrawn"]);case"remove":return p(["member_left",{player:a,removed_by:s===a?null:s}],...m("invite_replaced"));case"close_book":return p(...m("invite_withdrawn"),["member_left",{player:s}]);case"remove_deleted":{let h=[...m("invite_withdrawn"),...m("member_left",{player:a})];return{by:["server"],events:[["account_deleted",{player:a}],...h]}}case"post_result":return{by:["table"],events:[["result_posted",r]]};case"pay":return p(["payment_recorded",{payment:c,entered_by:_,amounts:d_(r)}]);case"reverse":return p(["payment_reversed",{payment:c,entered_by:_,amounts:Ia(t.lines.get(c))}]);case"adjust":return p(["adjustment_made",{adjustment:d,entered_by:_,amounts:u}]);case"write_off":return p(["debt_written_off",{adjustment:d,entered_by:_,amounts:d_(r)}]);case"propose":return p(["proposal_made",{line:null,...r}],...u_(e,r));case"approve":return p(["proposal_approved",{proposal:l,by:s}],...u_(e,t.proposals.get(l)));case"reject":return p(["proposal_rejected",{proposal:l,by:s}])}}var hy=["pay","reverse","propose","approve","remove_deleted"];function p_(e,t){let n=e.events[0];N(n.type==="book_opened"&&n.data.book===e.book,"wrong_start",n);let r=new Pn(n.data);for(let a of t){let{by:s,move:l}=a.cause,c=__(a,r);N(c,"unknown_command",a),N(c.by.includes(s)&&l.type==="open"==(a.version===1),"wrong_sender",a);let d=({type:p,data:m})=>p==="proposal_rejected"&&m.by===null&&hy.includes(l.type),u=a.events.filter(p=>!d(p));for(let[p,m]of c.events.entries())Lt(u[p],m,"wrong_effect",a.events[0]);let _=u[c.events.length];N(!_,"stray_event",_);for(let p of a.events)r.apply(p)}}var fy=e=>Object.keys(e).filter(t=>e[t]<0);function m_(e){return!Q(e)||!Object.values(e).every(Number.isInteger)?!1:Object.values(e).reduce((t,n)=>t+BigInt(n),0n)===0n}function gy({amounts:e},t,n){if(t.type==="post_result")return!0;let r=fy(e);if(t.type==="propose"||t.type==="approve")return r.every(d=>n.proposals.get(t.proposal)?.agreed.has(d));let{treasurer:a,needs_consent:s}=n.settings,l=t.entered_by;if(t.type==="write_off"){if(t.amount<=0)return!1;if(n.deleted.has(t.payee))return l===t.payer||l===a;if(!n.deleted.has(t.payer))return!1}return r.every(d=>d===l)?!0:l===a&&(Ze(e,l)??0)<=0&&!s&&r.every(d=>n.members.has(d))}function yy({data:e},{cause:t},n){let{treasurer:r,needs_consent:a}=n.settings;return a&&!e.needs_consent?!1:t.move.type==="open"||t.by==="operator"?!0:r!==null&&(t.move.by===r||n.deleted.has(r))}function vy(e,t){let{proposal:n,kind:r,amounts:a,line:s}=e.data;N(m_(a),"unbalanced",e),N(!t.proposals.has(n)&&!t.lines.has(n),"repeated_line",e),N(r!=="reversal"||Ye(a,Ia(t.lines.get(s))),"wrong_effect",e)}function h_(e,t){let n=new Pn(e.events[0].data),r=new Set;for(let a of t)for(let s of a.events){let{type:l,data:c}=s;Cr(s)&&(N(m_(c.amounts),"unbalanced",s),N(!n.lines.has(xl(s)),"repeated_line",s),N(gy(c,a.cause.move,n),"not_agreed",s)),l==="result_posted"&&(N(!r.has(`${c.table}/${c.round}`),"repeated_line",s),r.add(`${c.table}/${c.round}`)),l==="proposal_made"&&vy(s,n),(l==="proposal_approved"||l==="proposal_rejected")&&N(n.proposals.has(c.proposal),"out_of_order",s),l==="settings_changed"&&N(yy(s,a,n),"wrong_sender",s),n.apply(s)}}var f_=e=>Object.fromEntries(Object.entries(e).filter(([,t])=>t!==0));function by(e){let t=new Je(Re(e)),n=t.created.stake?.amount??0,r=new Map;for(let a of e.events){let{type:s,data:l,hash:c}=a;if(t.apply(a),s!=="round_settled"&&s!=="forfeit_settled")continue;let d=s==="forfeit_settled"?Object.entries(l.by_player):t.seats.map((_,p)=>[_?.player,l.stakes[p]]),u=Object.fromEntries(d.map(([_,p])=>[_,p*n]));r.set(l.round??0,{settled:c,amounts:f_(u)})}return r}function wy(e,t,n){xe([t.book,t.currency],[e.book,e.stake?.currency],"wrong_result",n),N(!t.needs_signatures||e.needs_signatures,"wrong_result",n)}function g_(e,t){let n=new Map(t.map(s=>[s.table,{table:s,due:by(s)}])),r={checked:0,unchecked:0,missing:0};for(let s of e.events.filter(({type:l})=>l==="result_posted")){let{table:l,due:c}=n.get(s.data.table)??{},{round:d,settled:u,amounts:_}=s.data;if(!l||!c||!c.has(d)&&l.events.at(-1)?.type!=="table_finished"){r.unchecked++;continue}wy(Re(l),e.events[0].data,s),xe(c.get(d),{settled:u,amounts:f_(_)},"wrong_result",s),c.delete(d),r.checked++}let a=[...n.values()].flatMap(({due:s})=>[...s.values()]);return r.missing=a.filter(({amounts:s})=>Object.keys(s).length).length,r}function ky(e,t){let{by:n,move:r,sender:a}=e.cause,{type:s,proposal:l}=r,{currency:c,needs_signatures:d}=t.opened,{amounts:u}=e.events.find(p=>p.data.amounts)?.data??{},_=(p,m={},h=!1)=>(N(typeof p=="string","wrong_sender",e),{commit:e,player:p,statement:ct({type:s,player:p,...m}),serverMay:h});if(N(a===void 0,"wrong_sender",e),n!=="player")return{commit:e,player:null};switch(s){case"open":return{commit:e,player:r.treasurer};case"join":{let{max_stake:p,needs_consent:m}=t.settings;return _(r.player,{currency:c,max_stake:p,needs_consent:m,needs_signatures:!!d})}case"change_settings":return _(r.by,{treasurer:r.treasurer,max_stake:r.max_stake,needs_consent:r.needs_consent});case"remove":return _(r.by,{member:r.player},r.by===r.player);case"pay":case"write_off":case"adjust":return _(r.entered_by,{amounts:u,currency:c});case"reverse":return _(r.entered_by,{payment:r.payment,amounts:u,currency:c});case"propose":return _(r.by,{kind:r.kind,amounts:u,currency:c,line:r.line});case"approve":{let p=t.proposals.get(l);return _(r.by,{proposal:l,kind:p?.kind,amounts:p?.amounts,currency:c})}case"reject":return _(r.by,{proposal:l},!0);default:return _(r.by)}}function Ma(e,t){let n=new Pn(e.events[0].data);return t.map(r=>{let a=ky(r,n);for(let s of r.events)n.apply(s);return a})}function y_(e,t,n){let r=to(e.events);if(!t.run("causes",()=>p_(e,r)))return;t.run("lines",()=>h_(e,r));let a=t.run("commands",()=>{let d=Ma(e,r);return Ra(e,d),d})?.result,s=t.run("results",()=>{let d=n.find(({report:u})=>!u.ok);if(d)throw new ze("unsound_table",null,void 0,d.file.table);return g_(e,n.map(u=>u.file))})?.result;if(!a||!s)return;let l=n.flatMap(({file:d})=>Pa(Ao(d,to(d.events)),dt(d))),c=Sl([...Pa(a),...l]);return{commands:a,members:{...Oa(a),key_changes:c},results:s,tables:n}}var La=class{constructor(t){this.words=t}words;checks=[];found=[];get ok(){return!this.found.length}get problems(){return[...this.found].sort((t,n)=>(t.version??0)-(n.version??0))}run(t,n){try{let r=n();return this.checks.push({name:t,ok:!0,detail:this.words.checks[t]}),{result:r}}catch(r){let{code:a,version:s,expected:l,found:c}=r instanceof ze?r:new ze("malformed"),d=this.words.faults[a].replace("{version}",String(s));this.checks.push({name:t,ok:!1,detail:d}),this.found.push({check:t,version:s,detail:d,expected:Tl(l),found:Tl(c)});return}}};function v_(e,t){let{key:n,value:r}=e.signature,a=e.events.at(-1),s=(e.table===void 0?bl:vl)(dt(e),a.version,a.hash);if(N(wt(n,s,r),"wrong_signature"),t.length&&!t.includes(n))throw new ze("other_key",null,t.join(" "),n)}function Ty(e,t,n){if(!Q(e)||!Q(e.signature)||!bt(e.head,64))return!1;let{version:r,head:a,signature:s}=e;return Number.isInteger(r)&&r>0&&(r<=t.events.length||t.events.at(-1)?.type==="table_finished")&&(n.length?n:[t.signature.key]).includes(s.key)&&wt(s.key,$o(dt(t),r,a),s.value)}function b_(e,t,n){let r=l=>Q(l)&&!["",dt(e)].includes(dt(l)),a=Array.isArray(e.evidence?.receipts)?e.evidence.receipts:[],s=a.filter(l=>Ty(l,e,n));return{receipts:t.concat(s).filter(l=>!r(l)),leftOut:a.length-s.length}}function w_(e,t,n){for(let r of t){N(Q(r)&&Q(r.signature)&&Number.isInteger(r.version),"forged_receipt"),N(bt(r.head,64),"forged_receipt");let{version:a,head:s,signature:l}=r;if(N(wt(l.key,$o(dt(e),a,s),l.value),"forged_receipt"),n.length&&!n.includes(l.key))throw new ze("receipt_key",null,n.join(" "),l.key);let c=e.events[a-1];if(!c)throw new ze("later_receipt",null,a,e.events.length);xe(s,c.hash,"broken_receipt",c)}}var Sy=3,xy=32,Ey=/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;function k_(e,t=0){return typeof e=="number"?Number.isSafeInteger(e):typeof e!="object"||e===null?!0:t<xy&&Object.values(e).every(n=>k_(n,t+1))}var Cy=e=>Q(e)&&typeof e.by=="string"&&Q(e.move)&&typeof e.move.type=="string";function T_(e){N(Q(e)&&Number.isInteger(e.format)&&e.format>=1,"not_an_export"),N(e.format<=Sy,"newer_format");let t=[e.table,e.book].filter(n=>n!==void 0);N(t.length===1&&typeof t[0]=="string"&&Q(e.signature),"not_an_export"),N(Array.isArray(e.events)&&e.events.length>0,"not_an_export");for(let[n,r]of e.events.entries()){let a={version:n+1};N(Q(r)&&Q(r.data)&&k_(r),"malformed_event",a),N([r.type,r.at,r.salt,r.hash].every(s=>typeof s=="string"),"malformed_event",a),N(Ey.test(r.at)&&(r.cause===void 0?n>0:Cy(r.cause)),"malformed_event",a),N(r.version===a.version,"out_of_sequence",a)}return e}var In=e=>e.trim().split(/\s+/),te=(e,t,...n)=>({by:In(e),first:t,later:n.flat()}),Ne="player",kt="player clock",za=In("round_started dealer_chosen hand_dealt monte_dealt deck_opened hand_drawn"),x_=In("forfeit_settled table_finished"),Al=[...In("seed_revealed ready_asked seat_opened"),...x_],On=[...In(`contract_won monte_shown monte_seen monte_taken card_handed_over play_opened trick_won deal_scored
    deal_thrown_in round_settled`),...Al,...za],E_=["duel_ended","round_settled",...Al],C_=[...In("life_changed cards_drawn mei_modified card_buried mei_bounced mei_revived card_recovered attack_negated"),...E_],$l=["turn_started",...C_],Cl=[...In("response_opened attack_stopped buff_activated battle_fought turn_ended"),...$l],$_=In("bid_passed card_called card_discarded card_given card_played");function $y(e,{at:t,contract:n,card:r,signal:a}){return{cut:te(kt,[["deck_cut",{seat:e,at:t}]],On),bid:te(Ne,[["bid_made",{seat:e,contract:n}]],On),pass:te(kt,[["bid_passed",{seat:e}]],On),call:te(kt,[["card_called",{seat:e,card:r}]],On),discard:te(kt,[["card_discarded",{seat:e,card:r}]],On),give:te(kt,[["card_given",{seat:e,card:r}]],On),play:te(kt,[["card_played",{seat:e,card:r,signal:a}]],On),leave:te(kt,[["player_left",{seat:e}]],On)}}function Ay(e,{shape:t,card:n,slot:r,face:a,target:s}){return{throw:te(kt,[["shape_thrown",{seat:e,shape:t}]],["throws_shown"],$l),summon:te(Ne,[["mei_summoned",{seat:e,slot:r,card:n}]]),buff:te(Ne,[[a==="up"?"buff_placed":"buff_set",{seat:e,slot:r,card:n}]]),set:te(Ne,[["spell_set",{seat:e,slot:r,card:n}]]),cast:te(Ne,[["spell_cast",{seat:e,slot:r,card:n,target:s}]],C_),activate:te(Ne,[["spell_activated",{seat:e,slot:r,target:s}]],Cl),attack:te(Ne,[["attack_declared",{seat:e,slot:r,target:s}]],Cl),pass:te(kt,[["response_passed",{seat:e}]],Cl),end_turn:te(kt,[["turn_ended",{seat:e}]],$l),leave:te(kt,[["player_left",{seat:e}]],E_)}}function S_(e,{player:t,entropy:n,bot:r,deck_hash:a,entropy_hash:s}){return["player_seated",{seat:e,player:t,entropy:n,bot:r,deck_hash:a,entropy_hash:s}]}function Ry(e,t,n){let{type:r,...a}=t,{entropy:s,entropy_hash:l,reserved:c,reason:d,seekers:u=[]}=t,_=[["round_voided",{reason:d}]],p=n==="round_voided"?_:[];return{create:te(Ne,[["table_created",a]]),sit:te(Ne,[S_(e,t)],["ready_asked"],za),seat_seekers:te("matchmaker",u.map((m,h)=>S_(h,m)),["ready_asked"],za),ready:te(Ne,[["player_ready",{seat:e,entropy:s,entropy_hash:l}]],za),decline:te(Ne,[["seat_declined",{seat:e}]]),unseat:te("book",[[n==="seat_declined"?n:"player_left",{seat:e}]]),cancel:te(Ne,[["table_finished",{reason:"cancelled"}]]),reserve:te(Ne,[["seats_reserved",{reserved:c}]]),remove_player:te(Ne,[["player_removed",{seat:t.seat}]]),ask_pause:te(Ne,[["pause_asked",{seat:e}]],["clock_paused"]),withdraw_pause:te(Ne,[["pause_withdrawn",{seat:e}]]),end_pause:te("clock",[]),void:te("operator",_,Al),close:te("operator clock",p,["seed_revealed"],x_),restart_clock:te("clock operator",[["clock_restarted"]])}}function A_(e,{seat:t,move:n},r){return Ze((e==="mei"?Ay:$y)(t,n),n.type)??Ze(Ry(t,n,r),n.type)}function Py(e,t,n){let{by:r,seat:a,move:s}=e.cause,{creator:l,turn_seconds:c}=n.created;if(!t.by.includes(r))return!1;if(s.type==="sit")return l!=="matchmaker";if(s.type==="seat_seekers")return l==="matchmaker";if(s.type==="unseat")return n.phase==="waiting";if(s.type==="cancel")return n.round===0;let[d]=t.first[0]??[];return e.events.some(u=>u.type===d&&Rn(u))?n.at(a)?.gone===!1&&(r!=="clock"||!!c):!0}function Oy(e,t,n,r){let{by:a,seat:s,move:l}=t.cause,{type:c,data:d}=e,u=l.type==="leave";return $_.includes(c)?n.later.includes("trick_won")&&!!r.at(d.seat)?.gone:c==="player_left"?u&&a==="clock"&&r.phase==="between":c==="deck_cut"?!!r.created.sealed&&Qe(t,"round_started"):c==="turn_ended"&&!Qe(t,"battle_fought","attack_stopped")||c==="duel_ended"&&(u?d.winner===s:["conceded","deserted"].includes(d.reason))||c==="deal_thrown_in"&&!u&&!Qe(t,"bid_passed")?!1:n.later.includes(c)}function R_(e,t){let n=new Je(Re(e));for(let r of t){let{cause:a}=r,s=r.events.filter(({type:c})=>c!=="clock_resumed"),l=A_(n.created.game,a,s[0]?.type??"");N(l,"unknown_command",r),N(Py(r,l,n),"wrong_sender",r),a.by==="clock"&&a.move.type==="end_turn"&&s[0]?.type==="mei_summoned"&&l.first.unshift(["mei_summoned",{seat:a.seat}]);for(let[c,d]of l.first.entries())Lt(s[c],d,"wrong_effect",r.events[0]);for(let[c,d]of s.entries())N(c<l.first.length||Oy(d,r,l,n),"stray_event",d),n.apply(d)}}var Rl=e=>e.length>0&&e.every(({sealers:t})=>t.length);function Iy(e){let t=new Set(e.flatMap(n=>n.sealers));for(let{seats:n,sealers:r}of e)for(let{player:a}of n)r.includes(a)||t.delete(a);return[...t].sort()}function P_(e,t,{rounds:n,withheld:r,given:a}){let s=new Je(Re(e)),l={withheld:r.length,left:0,voided:0,timeouts:0},c=new Map,d;for(let u of t){let{by:_,seat:p,move:m}=u.cause,h=_==="clock"?s.at(p):null;(h||m.type==="leave")&&(d??=h?"timeouts":"left"),h&&!h.bot&&c.set(h.player,(c.get(h.player)??0)+1),Qe(u,"round_voided")&&l.voided++,Qe(u,"deal_thrown_in")&&d&&l[d]++,s.phase==="ready"&&Qe(u,"player_left","player_removed","table_finished")&&l[_==="clock"?"timeouts":m.type==="leave"?"left":"voided"]++,Qe(u,"round_started")&&(d=void 0);for(let f of u.events)s.apply(f)}return{deals:Rl(n)&&!r.length?"sealed":a?"open":"server",sealed_by:Iy(n),withheld:r,discards:s.created.sealed?l:{withheld:0,left:0,voided:0,timeouts:0},clock_moves:Object.fromEntries(c)}}var Na=class extends Eo{constructor(t,n){super(),this.finished=!1,this.destroyed=!1,qu(t);let r=wr(n);if(this.iHash=t.create(),typeof this.iHash.update!="function")throw new Error("Expected instance of class which extends utils.Hash");this.blockLen=this.iHash.blockLen,this.outputLen=this.iHash.outputLen;let a=this.blockLen,s=new Uint8Array(a);s.set(r.length>a?t.create().update(r).digest():r);for(let l=0;l<s.length;l++)s[l]^=54;this.iHash.update(s),this.oHash=t.create();for(let l=0;l<s.length;l++)s[l]^=106;this.oHash.update(s),on(s)}update(t){return Co(this),this.iHash.update(t),this}digestInto(t){Co(this),Zn(t,this.outputLen),this.finished=!0,this.iHash.digestInto(t),this.oHash.update(t),this.oHash.digestInto(t),this.destroy()}digest(){let t=new Uint8Array(this.oHash.outputLen);return this.digestInto(t),t}_cloneInto(t){t||(t=Object.create(Object.getPrototypeOf(this),{}));let{oHash:n,iHash:r,finished:a,destroyed:s,blockLen:l,outputLen:c}=this;return t=t,t.finished=a,t.destroyed=s,t.blockLen=l,t.outputLen=c,t.oHash=n._cloneInto(t.oHash),t.iHash=r._cloneInto(t.iHash),t}clone(){return this._cloneInto()}destroy(){this.destroyed=!0,this.oHash.destroy(),this.iHash.destroy()}},Da=(e,t,n)=>new Na(e,t).update(n).digest();Da.create=(e,t)=>new Na(e,t);var O_=2**32,Fa=class{key;taken=0;block=new DataView(new ArrayBuffer(0));constructor(t,n,r,a,s){this.key=Da(xr,rn(t),Qn(be([n,r,a,s])))}word(){if(this.taken%8===0){let t=new Uint8Array(4);new DataView(t.buffer).setUint32(0,this.taken/8),this.block=new DataView(Da(xr,this.key,t).slice().buffer)}return this.block.getUint32(this.taken++%8*4)}below(t){for(;;){let n=this.word();if(n<O_-O_%t)return n%t}}shuffle(t){let n=[...t];for(let r=n.length-1;r>0;r--){let a=this.below(r+1);[n[r],n[a]]=[n[a],n[r]]}return n}};var My=[..."DCSB"].flatMap(e=>[..."321RCF7654"].map(t=>t+e)),Ly=["dealer_chosen","deck_cut","hand_dealt","monte_dealt"],zy=["monte_shown","monte_seen","monte_taken"];function Ny(e,t,n){let r=[...e.slice(n),...e.slice(0,n)],a=s=>r.slice(0,36).filter((l,c)=>Math.floor(c/3)%4===s);return[["deck_cut",{seat:(t+3)%4,at:n}],...[0,1,2,3].map(s=>["hand_dealt",{seat:(t+1+s)%4,cards:a(s)}]),["monte_dealt",{cards:r.slice(36)}]]}function Dy({events:e},t,n){if(n)return 1+t("cut").below(39);let r=e[1];if(!(!r||r.type==="deal_thrown_in"))return N(Number.isInteger(r.data.at)&&r.data.at>=1&&r.data.at<=39,"wrong_deal",r),r.data.at}function Fy(e){let t=e.at(-1);if(t?.type!=="deal_thrown_in")return;let n=e.slice(0,-1).map(({type:r,data:a})=>r==="bid_passed"?a.seat:r);xe([0,1,2,3],n.sort(),"wrongly_thrown_in",t)}function I_(e,t,n,r){let a=Dy(e,t,r),s=a===void 0?[]:Ny(t("deck").shuffle(My),n,a),l=[["dealer_chosen",{seat:n}],...s];for(let[u,_]of l.entries())Lt(e.events[u],_,"wrong_deal",e.started);let c=e.events.slice(l.length),d=s.at(-1)?.[1]?.cards;for(let u of c)N(!Ly.includes(u.type),"wrong_deal",u),zy.includes(u.type)&&xe(d,u.data.cards,"wrong_deal",u);a!==void 0&&Fy(c)}var M_=7,qy=55,By=(e,t)=>fe(be([e,t])),jy=e=>Object.keys(e).sort().flatMap(t=>Array(e[t]).fill(t));function Uy(e,t){let{deck:n}=e.data;N(Q(n),"wrong_deck",e);let r=Object.values(n);N(r.every(s=>Number.isInteger(s)&&s>=0),"wrong_deck",e),N(r.reduce((s,l)=>s+l,0)<=qy,"wrong_deck",e);let a=jy(n);return N(a.some(s=>t.has(s)),"wrong_deck",e),a}function Hy(e,t,n,r){for(let a=0;;a++){let s=n(`deck/${t}/${a}`).shuffle(e),[l,c]=[s.slice(0,M_),s.slice(M_)];if(l.some(d=>r.has(d)))return{seat:t,redraws:a,cards:l,pile:c,deck_size:c.length}}}function L_({started:e,seats:t,events:n},r,a){let s=new Set(a.cards.filter(c=>c.kind==="mei").map(c=>c.id)),l=t.map((c,d)=>{Lt(n[d],["deck_opened",{seat:d}],"wrong_deck",e);let u=n[d];xe(c.deckHash,By(u.data.salt,u.data.deck),"wrong_deck",u);let _=Hy(Uy(u,s),d,r,s);return Lt(n[t.length+d],["hand_drawn",_],"wrong_deal",e),_.pile});for(let c of n.slice(2*t.length)){if(N(c.type!=="deck_opened"&&c.type!=="hand_drawn","wrong_deal",c),c.type!=="cards_drawn")continue;let{seat:d,count:u}=c.data,_=l[d]?.splice(0,u)??[];Lt(c,["cards_drawn",{cards:_,count:_.length}],"wrong_deal",c)}}function z_(e,t,n){let{game:r,sealed:a}=Re(e),s;for(let[l,c]of t.entries()){let d=u=>new Fa(n[l],dt(e),l+1,u,c.entropies);r==="mei"?L_(c,d,e.card_set):(s=s===void 0?d("dealer").below(4):(s+1)%4,I_(c,d,s,!!a))}}function Wy(e,t){let n=e.data.entropy;N(typeof n=="string"&&[...n].length<=64,"wrong_secret",e),xe(t,fe(n),"wrong_secret",e)}function N_(e){let t=new Je(Re(e)),n={rounds:[],withheld:[],given:!1},r=new Map,a=new Map,s=new Set;for(let l of e.events){t.apply(l);let{type:c,data:d,version:u}=l,_=t.at(d.seat);if(_&&c==="player_seated")r.delete(d.seat),s.add(_.entropy);else if(_&&c==="player_ready"&&d.entropy){Wy(l,r.get(d.seat)),r.delete(d.seat);let p=!_.bot&&!!l.cause?.signature&&!s.has(d.entropy);a.set(d.seat,{secret:d.entropy,seals:p})}else if(_&&c==="player_ready"&&r.has(d.seat))n.withheld.push({player:_.player,seat:d.seat,round:t.round+1,version:u});else if(c==="ready_asked"){for(let{secret:p}of a.values())s.add(p);a.clear()}else if(c==="round_started"){let p=[...t.seats],m=p.map((f,v)=>a.get(v)?.secret??f.entropy),h=p.filter((f,v)=>a.get(v)?.seals).map(f=>f.player);n.rounds.push({started:l,seats:p,entropies:m,sealers:h,events:[]})}else Rn(l)&&n.rounds.at(-1)?.events.push(l);c!=="player_seated"&&c!=="player_ready"||(d.entropy&&!_?.bot&&(n.given=!0),d.entropy_hash&&(N(t.created.sealed&&bt(d.entropy_hash,64),"stray_hash",l),r.set(d.seat,d.entropy_hash)))}return n}var Gy=["round_settled","round_voided","deal_thrown_in"];function Ky(e,t,n,r){let{type:a,data:s}=e,{phase:l,round:c,created:d}=n,u=n.at(s.seat);if(l==="finished"||Gy.includes(t)!==(a==="seed_revealed"))return!1;if(Rn(e))return l==="round";switch(a){case"table_created":return e.version===1;case"player_seated":return!n.has(s.seat)||typeof s.player!="string"||typeof s.entropy!="string"||s.bot&&(d.stake||!s.player.startsWith("bot-"))?!1:l==="waiting"?!u:l==="vacant"&&!!u?.gone;case"player_left":case"pause_asked":case"pause_withdrawn":return u?.gone===!1;case"player_removed":return c===0&&u!==null;case"seat_declined":return l==="waiting"&&n.has(s.seat)&&!u&&!!n.reserved[s.seat];case"seats_reserved":return c===0&&Array.isArray(s.reserved)&&s.reserved.length===n.seats.length;case"seat_opened":return l!=="round"&&!!(d.substitutes&&u?.gone);case"ready_asked":return l!=="round"&&n.full&&s.round===c+1;case"player_ready":return l==="ready"&&u!==null&&!r.has(s.seat);case"round_started":return!n.full||s.round!==c+1?!1:l==="ready"?r.size===n.seats.length:l==="between"||l==="waiting"&&!d.sealed&&!d.stake;case"round_settled":return["deal_scored","duel_ended"].includes(t)&&s.round===c;case"round_voided":case"seed_revealed":return l==="round"&&s.round===c;case"forfeit_settled":case"table_finished":return l!=="round";default:return!0}}function D_(e){let t=new Je(Re(e)),n=new Set;for(let[r,a]of e.events.entries())N(Ky(a,e.events[r-1]?.type??"",t,n),"out_of_order",a),a.type==="round_started"&&t.phase==="between"&&N(e.events[r-2]?.type==="deal_thrown_in","out_of_order",a),a.type==="ready_asked"&&n.clear(),a.type==="player_ready"&&n.add(a.data.seat),t.apply(a);N(["table_finished","seed_revealed"].includes(e.events.at(-1)?.type??""),"cut_short")}function F_(e){let t=[];for(let n of e.events.filter(({type:r})=>r==="seed_revealed")){let{seed:r}=n.data;N(bt(r,64),"wrong_seed",n),xe(t.at(-1)??Re(e).commitment,fe(rn(r)),"wrong_seed",n),t.push(r)}return t}function q_(e,t){if(!t.run("terms",()=>l_(e)))return;let n=t.run("seeds",()=>F_(e))?.result;if(!t.run("order",()=>D_(e)))return;let r=t.run("entropy",()=>N_(e))?.result;n&&r&&t.run("deals",()=>z_(e,r.rounds,n));let a=to(e.events);t.run("causes",()=>R_(e,a));let s=t.run("commands",()=>{let c=Ao(e,a);return Ra(e,c),c})?.result;if(!r||!s)return;let l=e.events.filter(({type:c,data:d})=>c==="player_seated"&&!d.bot);return{commands:s,members:{...P_(e,a,r),...Oa(s,l.map(({data:c})=>c.player))},rounds:r.rounds.length,allSealed:Rl(r.rounds)}}var $r=e=>[...e.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu," ")].slice(0,64).join("").trim();function B_({names:e}){let t=Q(e)?e:{},n=new Map;for(let r of Object.values(t))n.set(r,(n.get(r)??0)+1);return r=>{let a=typeof r=="string"?r:"?",s=Ze(t,a);return typeof s!="string"||!$r(s)?$r(a):n.get(s)===1?$r(s):`${$r(s)} (${$r(a).slice(0,6)})`}}function Vy(e,t){let[n,r]=[B_(e),new Intl.ListFormat(t)];return{of:a=>r.format(a),players:a=>r.format([...new Set(a)].map(n)),counts:a=>r.format(a.map(([s,l])=>`${n(s)} (${l})`))}}function Yy(e,{members:t,rounds:n,allSealed:r},a,s){let{deals:l,sealed_by:c,withheld:d}=t,{creator:u,sealed:_}=Re(e);if(!n)return[a.noDeal];if(l==="sealed")return[a.sealed,c.length>0&&a.sealedBy(s.players(c),c.length)];let p=d.length>0&&a.withheld(s.players(d.map(({player:m})=>m)));return r?[a.choice,p]:l==="server"?[a.server,p]:[_?a.unsealed:u==="matchmaker"?a.matched:a.open,p]}function j_({signers:e,key_changes:t,operator:n},r,a){let s=Object.entries(e),l=s.filter(([,{signed:f,unsigned:v}])=>f&&!v).map(([f])=>f),c=s.filter(([,f])=>f.unsigned).map(([f,v])=>[f,v.unsigned]),d=new Map;for(let f of s.flatMap(([,{keys:v}])=>v))d.set(f,(d.get(f)??0)+1);let u=s.filter(([,{keys:f}])=>f.some(v=>d.get(v)!==1)).map(([f])=>f),_=f=>n.filter(v=>v.via===f).map(({player:v})=>v),[p,m,h]=[_(null),_("operator_token"),_("server")];return[l.length&&r.signed(a.players(l)),c.length&&r.unsigned(a.counts(c)),t.length&&r.keyChanges(a.players(t.map(({player:f})=>f))),u.length&&r.sharedKey(a.players(u)),p.length&&r.operator(p.length),m.length&&r.operatorToken(a.players(m)),h.length&&r.inTheirName(a.players(h))]}function Zy(e,t,n,r){let{discards:a,clock_moves:s}=t.members,l=["withheld","left","voided","timeouts"].filter(u=>a[u]),c=Object.entries(s),d=Array.isArray(e.applications)?e.applications.filter(Q):[];return[...Yy(e,t,n,r),l.length&&n.discards(r.of(l.map(u=>n.ways[u](a[u])))),...j_(t.members,n,r),c.length&&n.clock(r.counts(c)),d.length&&n.applications(r.players(d.map(({player:u})=>u))),e.events.at(-1)?.type!=="table_finished"&&n.unfinished,n.seesCards,n.movesNotJudged]}function Qy(e,{members:t,results:n,tables:r},a,s){let l=e.events.filter(({type:d})=>d==="account_deleted").map(({data:d})=>d.player),c=r.filter(({report:d})=>d.deals!=="sealed").length;return[a.lines,...j_(t,a,s),n.checked&&a.results(n.checked),c&&a.chosenTables(c),n.unchecked&&a.unchecked(n.unchecked),n.missing&&a.missing(n.missing),l.length&&a.deleted(s.players(l)),a.seesCards,a.bookNotJudged]}function U_(e,t,{tag:n,verdict:r},{pinned:a,receipts:s,leftOut:l}){let c=Vy(e,n);return[a?r.pinned:r.unpinned,s&&r.receipts(s),l&&r.receiptsLeftOut(l),..."results"in t?Qy(e,t,r,c):Zy(e,t,r,c)].filter(d=>typeof d=="string")}function Jy(e,t){let n=new Set(e.events.filter(({type:a})=>a==="result_posted").map(({data:a})=>a.table)),r=a=>Q(a)&&typeof a.table=="string"&&(n.has(a.table)||a.events?.[0]?.data?.book===e.book);return(t.tables??[]).filter(r).map(a=>({file:a,report:Ar(a,t)}))}function Ar(e,t={}){let{keys:n=[],players:r={}}=t,a=new La(o_(t.lang)),s=(_,p=[])=>{let{ok:m,problems:h}=a,f=!m&&Q(e)&&"table"in e?{deals:null}:{},v={signers:{},key_changes:[],operator:[],..._,...f};return{ok:m,checks:a.checks,problems:h,...v,verdict:p}},l=a.run("format",()=>T_(e))?.result;if(!l)return s();a.run("signature",()=>v_(l,n)),a.run("hashes",()=>r_(l.events));let{receipts:c,leftOut:d}=b_(l,t.receipts??[],n);c.length&&a.run("receipt",()=>w_(l,c,n));let u=l.table===void 0?y_(l,a,Jy(l,t)):q_(l,a);return u&&Object.keys(r).length&&a.run("players",()=>a_(u.commands,r)),!u||!a.ok?s():s(u.members,U_(l,u,a.words,{pinned:n.length>0,receipts:c.length,leftOut:d}))}var ut=e=>fe(e).slice(0,32),Xy=e=>/^[a-z0-9_-]{1,80}$/.test(e)?e:ut(e),qa=class e{constructor(t,n){this.store=t;this.path=n}store;path;known=new Map;shelf(t){return new e(this.store,this.keyOf(t))}async get(t){return(await this.read(t))?.value}async add(t,n,{durable:r=!1}={}){let a=await this.store.add(this.keyOf(t),JSON.stringify({at:Date.now(),value:n}),r);return(r?JSON.parse(a):H_(a)??{value:n}).value}names(){return this.store.list(this.path)}async all(){let t=[];for(let n of await this.names()){let r=this.known.get(n)??await this.read(n);r&&t.push(r)}return this.known=new Map(t.map(n=>[n.name,n])),t.sort((n,r)=>n.at-r.at)}async values(){return(await this.all()).map(({value:t})=>t)}remove(t){return this.known.clear(),this.store.remove(t===void 0?this.path:this.keyOf(t))}async keptAt(t){return(await this.read(t))?.at??0}async trim(t,n=r=>this.keptAt(r)){let r=await this.names();if(r.length<=t)return;let a=[];for(let s of r)a.push([await n(s),s]);a.sort(([s],[l])=>s-l);for(let[,s]of a.slice(0,-Math.ceil(.9*t)))await this.remove(s)}keyOf(t){return`${this.path}/${Xy(t)}`}async read(t){let n=H_(await this.store.get(this.keyOf(t)));return n&&{...n,name:t}}};function H_(e){try{return e?JSON.parse(e):void 0}catch{return}}var Ba=class{constructor(t,n,r){this.kind=t;this.id=n;this.shelf=r;this.copies=r.shelf("copies"),this.attempts=r.shelf("commands"),this.answers=r.shelf("answers"),this.receipts=r.shelf("receipts"),this.offers=r.shelf("offers"),this.secrets=r.shelf("secrets"),this.reveals=r.shelf("spent"),this.losses=r.shelf("losses")}kind;id;shelf;copies;attempts;answers;receipts;offers;secrets;reveals;losses;copied=new Set;queue=Promise.resolve();inTurn(t){let n=this.queue.then(t);return this.queue=n.catch(()=>{}),n}async keepCopies(t){let n=t.map(({version:s,type:l,at:c,cause:d,data:u,hash:_})=>({version:s,type:l,at:c,cause:d,data:u,hash:_})).map(s=>({copy:s,mark:ut(be(s))})).filter(({mark:s})=>!this.copied.has(s));if(!n.length)return;let[r,a]=[n.map(({mark:s})=>s),n.map(({copy:s})=>s)];await this.copies.add(ut(r.join()),a);for(let s of r)this.copied.add(s)}async allCopies(){return[...new Map((await this.copies.values()).flat().map(n=>[JSON.stringify(n),n])).values()].sort((n,r)=>n.version-r.version)}async lost(){return new Set((await this.losses.values()).flatMap(({hashes:t,requests:n})=>[...t,...n]))}async acknowledged(){return new Map((await this.answers.all()).map(({name:t,value:n})=>[t,n]))}async clear(){for(let t of[this.offers,this.secrets,this.shelf])await t.remove();this.copied.clear()}};var Xe=class extends Map{constructor(n){super();this.most=n}most;set(n,r){return this.delete(n),this.size>=this.most&&this.delete(this.keys().next().value),super.set(n,r)}};var ev=500,tv=2e3,nv=200,Rr=()=>Rt()+Rt(),ja=class{constructor(t,n){this.player=t;this.shelf=n;this.seeks=n.shelf("seeks"),this.checked=n.shelf("checked")}player;shelf;seeks;checked;journals=new Xe(nv);pair;async signer(){let t=await this.shelf.get("key")??await this.shelf.add("key",Rr(),{durable:!0});return this.pair?.secret!==t&&(this.pair={secret:t,key:gl(t)}),{key:this.pair.key,sign:n=>yl(t,n)}}async datedKey(){let{key:t}=await this.signer();return{key:t,made:await this.shelf.keptAt("key")}}journal(t,n){let r=`${t} ${n}`,a=this.journals.get(r)??new Ba(t,n,this.shelf.shelf(`${t}s`).shelf(n));return this.journals.set(r,a),a}async hasBegun(t){return!!await t.shelf.get("begun")}async begin(t){if(await this.hasBegun(t))return;await t.shelf.add("begun",!0);let n=this.shelf.shelf(`${t.kind}s`);await n.trim(ev,async r=>{if(n.shelf(r).path===t.shelf.path)return Number.MAX_VALUE;let a=await n.shelf(r).keptAt("failed");return a?Date.now()+a:n.shelf(r).keptAt("begun")})}async drop(t,n){await this.checked.add(t.id,n),await t.clear(),await this.checked.trim(tv),this.journals.delete(`${t.kind} ${t.id}`)}};var et=(e,t)=>`/v1/${e}s/${encodeURIComponent(t)}`,Ua=class e{constructor(t,n,r,a){this.url=t;this.transmit=n;this.invite=r;this.signal=a}url;transmit;invite;signal;invited(t){return this.invite||typeof t!="string"||!/^[!-~]+$/.test(t)?this:new e(this.url,this.transmit,t,this.signal)}async get(t,n){let r=this.invite?{Invite:this.invite}:{},a=await this.transmit(new Request(this.url+t,{headers:r,signal:this.signal}),n),s=await a.json().catch(l=>{throw yr(l)});if(!a.ok)throw Tn(s);return s}};var W_=1e3,ov=6e4;async function Pl(e,t,n){let r=[];for(;;){let a=await e.get(`${et("table",t)}/events?after=${n+r.length}&limit=${W_}`);if(r.push(...a.events),a.events.length<W_)return{events:r,table:a.table}}}async function Ro({device:e,journal:t,reader:n,shown:r}){if(r.heads.delete(t.id),t.kind!=="table"||!await e.hasBegun(t))return;let[a,s]=[await t.copies.all(),await t.attempts.all()],l=await t.acknowledged(),{events:c}=await Pl(n,t.id,0),d=(w,S)=>c[w-1]?.hash!==S,_=a.flatMap(({at:w,value:S})=>S.map(C=>({...C,keptAt:w}))).filter(({version:w,hash:S})=>d(w,S)),p=_.reduce((w,{version:S})=>Math.min(w,S),c.length+1),m=s.filter(({value:w})=>d(w.version,w.head)||(l.get(w.request)??0)>=p),h=(a.at(-1)?.at??0)-ov,f=m.filter(({at:w})=>w>=h).map(({value:w})=>w),v=[..._.filter(({keptAt:w})=>w>=h).map(({hash:w})=>w),...f.filter(({version:w,head:S})=>d(w,S)).map(({head:w})=>w)],y={hashes:v,requests:f.map(({request:w})=>w)};(v.length||f.length)&&await t.losses.add(ut(JSON.stringify(y)),y)}var rv=4,av=1e3,sv=5e3;function Ol(){let e="The game has moved on since that move was asked for.";return new kn({type:"about:blank",title:"Conflict",status:409,code:"stale_decision",detail:e})}async function Ha(e,t,n,r){let[{key:a,sign:s},{version:l,head:c}]=[await e.device.signer(),r],d=`${a}.${l}.${s(Er(e.journal.id,l,c,n))}`;return{request:t,statement:n,version:l,head:c,signature:d}}async function Mn(e,t,n){let{journal:r,shown:a}=e,{request:s,statement:l,body:c,decision:d}=t,u=t.head??a.heads.get(r.id),_=async()=>{let h=u&&u.version>=(d??0)?u:await G_(e,d);return r.attempts.add(s,await Ha(e,s,l,h))},p=await r.attempts.get(s),m=p??await _();for(let h=1;;h++)try{return await Il(e,m,{body:c},n)}catch(f){if(!(f instanceof he)||t.once||h===rv||!((m===p||d===void 0&&r.kind==="table")&&["bad_signature","unknown_version"].includes(f.code))&&f.problem.reason!=="signature_too_old")throw f;let w=await G_(e,d);if(w.head===m.head)throw f;m=await r.attempts.add(ut(s+w.head),await Ha(e,s,l,w))}}async function Il(e,t,n,r){let{journal:a}=e,s=await r({...n,signature:t.signature}).catch(async l=>{throw Kn(l)&&await Ro(e),l});await a.answers.add(t.request,s??null).catch(()=>{}),(a.kind==="book"||["sit","ready"].includes(t.statement.type))&&await iv(e).catch(()=>{})}async function G_({journal:e,reader:t,shown:n},r){let a=et(e.kind,e.id);if(e.kind==="book")return t.get(`${a}/head`);let s=await t.get(a);if(n.heads.set(e.id,{version:s.version,head:s.head}),r!==void 0&&s.decision!==r)throw Ol();return s}async function iv({journal:e,reader:t}){let{kind:n,id:r}=e;if(n==="book")for(let d of[e.answers,e.attempts,e.receipts])await d.trim(av);let a={patienceMs:0,timeoutMs:sv},{version:s,head:l,signature:c}=await t.get(`${et(n,r)}/receipt`,a);wt(c.key,$o(r,s,l),c.value)&&await e.receipts.add(l,{[n]:r,version:s,head:l,signature:c})}var Po=1e4,Ml=e=>({terms:eo(e),creator:e.creator,players:e.seats.map(t=>t?.player)}),Wa=class{tables=new Xe(Po);heads=new Xe(Po);currencies=new Xe(Po);invitations=new Xe(Po);proposals=new Xe(Po);lines=new Xe(Po);note(t){if(!Q(t))return;for(let _ of[t.table,t.disputed_line,...Array.isArray(t.items)?t.items:[]])this.note(_);let{id:n,book:r,currency:a,kind:s,amounts:l,max_stake:c,needs_consent:d,needs_signatures:u}=t;typeof n=="string"&&(t.commitment&&Array.isArray(t.seats)?(this.tables.set(n,structuredClone(Ml(t))),this.noteHead(n,t)):Q(l)?((s?this.proposals:this.lines).set(`${r} ${n}`,{kind:s,amounts:{...l},currency:a}),this.currencies.set(r,a)):d!==void 0&&(this.currencies.set(n,a),"treasurer_name"in t&&this.invitations.set(n,{currency:a,max_stake:c,needs_consent:d,needs_signatures:u})))}noteHead(t,{version:n,head:r}){n>=(this.heads.get(t)?.version??0)&&this.heads.set(t,{version:n,head:r})}};var Oo=({reader:e,journal:t},n="")=>e.get(et(t.kind,t.id)+n),V_=async e=>e.shown.tables.get(e.journal.id)??Ml(await Oo(e)),Y_=async e=>e.shown.currencies.get(e.journal.id)??(await Oo(e,"/head")).currency,Z_=async(e,t,n)=>e.shown[t].get(`${e.journal.id} ${n}`)??Oo(e,`/${t}/${encodeURIComponent(n)}`),Ll=({from:e,to:t,amount:n})=>({[e]:n,[t]:-n});async function K_(e,t){let{amounts:n,currency:r}=await Z_(e,"lines",t),a=Object.entries(n).map(([s,l])=>[s,-l]);return{amounts:Object.fromEntries(a),currency:r}}var no=e=>()=>({type:e}),zl=(e,t)=>async({body:n},r)=>({type:e,amounts:t(n),currency:await Y_(r)}),lv={"DELETE ":no("cancel"),"DELETE seats/me":no("leave"),"PUT pause":no("ask_pause"),"DELETE pause":no("withdraw_pause"),"DELETE seats/*":async({target:e,query:t},n)=>{let r=Number(e),a=t.get("player")??n.shown.tables.get(n.journal.id)?.players[r];return{type:"remove_player",seat:r,occupant:a??(await Oo(n)).seats[r]?.player}},"PUT reserved":async({body:e},t)=>{let{seats:n,reserved:r}=await Oo(t),a=(s,l)=>(s?r:e.reserved)?.[l]??null;return{type:"reserve",reserved:n.map(a)}}},cv={"DELETE ":no("close_book"),"POST invite":no("replace_invite"),"DELETE invite":no("withdraw_invite"),"PATCH ":({body:{treasurer:e,max_stake:t,needs_consent:n}})=>({type:"change_settings",treasurer:e,max_stake:t===null?0:t,needs_consent:n}),"POST members":async(e,t)=>{let n=t.shown.invitations.get(t.journal.id)??await Oo(t,"/invitation"),{currency:r,max_stake:a,needs_consent:s,needs_signatures:l=!1}=n;return{type:"join",currency:r,max_stake:a,needs_consent:s,needs_signatures:l}},"DELETE members/*":({target:e},{device:t})=>({type:"remove",member:e==="me"?t.player:e}),"POST payments":zl("pay",Ll),"POST write-offs":zl("write_off",Ll),"POST adjustments":zl("adjust",e=>e.amounts),"POST payments/*/reversal":async({target:e},t)=>({type:"reverse",payment:e,...await K_(t,e)}),"POST proposals":async({body:e},t)=>{let{kind:n,line:r}=e;if(n==="reversal"&&r)return{type:"propose",kind:n,line:r,...await K_(t,r)};let a=n==="payment"?Ll(e):e.amounts;return{type:"propose",kind:n,amounts:a,currency:await Y_(t)}},"POST proposals/*/approval":async({target:e},t)=>{let{kind:n,amounts:r,currency:a}=await Z_(t,"proposals",e);return{type:"approve",proposal:e,kind:n,amounts:r,currency:a}},"POST proposals/*/rejection":({target:e})=>({type:"reject",proposal:e})};function Q_(e,t,n){let r=e==="table"?lv:cv,a=n.map((s,l)=>l===1?"*":s);return r[`${t} ${n.join("/")}`]??r[`${t} ${a.join("/")}`]}var Ln=(e,t)=>ut(`${e} ${be(t)}`);async function Nl(e,t,n,r){let a=n.sealed&&!t.entropy_hash?Rr():void 0;return{entropy:t.entropy??Rt(),entropy_hash:a?fe(a):t.entropy_hash,secret:a,deck:typeof t.deck=="string"?await dv(e,t.deck,r):t.deck,terms:[n]}}var Dl=(e,{entropy:t,entropy_hash:n})=>({...e,entropy:t,entropy_hash:n});async function J_(e,t,n,r){let{device:a,journal:s,reader:l}=e,[c,{terms:d}]=[Ln(n,t),await V_(e)],u=t;if(!t.bot){let f=await Nl(l,t,d,d.options?.card_set);u=Dl(t,await s.offers.add(c,f,{durable:!0}))}let{entropy:_="",entropy_hash:p,bot:m}=u,h={type:"sit",...ct({player:a.player,entropy:_,entropy_hash:p,bot:m,terms:d})};await Mn(e,{request:c,statement:h,body:u},r)}var Ga=(e,t)=>t.terms.every(n=>X_(n,eo(e)));function X_(e,t){return!Q(e)||!Q(t)?Ye(e,t):Object.entries(e).every(([n,r])=>X_(r,t[n]))}var Ka=(e,t)=>e.entropy===t.entropy&&Ye(e.entropy_hash,t.entropy_hash);async function dv(e,t,n="starter"){try{return(await e.get(`/v1/decks/${encodeURIComponent(t)}`)).cards}catch(r){if(!(r instanceof he))throw r;if(r.status!==404)return}try{let{decks:r}=await e.get(`/v1/card-sets/${encodeURIComponent(n)}`);return r.find(a=>a.id===t)?.cards}catch(r){if(!(r instanceof he))throw r}}function uv(e,t){let n=[],[r,a]=[0,!1];for(let{type:s,data:l,version:c}of t)s==="player_seated"?n[l.seat]=l.player:s==="ready_asked"?a=!1:s==="player_ready"&&n[l.seat]===e?a=!!l.entropy:s==="round_started"&&n.includes(e)&&!a&&(r=c);return r}var Va=({statement:e})=>e.type==="ready"&&!!e.entropy;function ep(e,t,n){let[r,a]=[uv(t,n),new Set],s=0;for(let l of e)n[l.version-1]?.hash===l.head&&(s=l.version),Va(l)&&r>s&&a.add(l.request);return a}var Fl={copies:[],attempts:[],answers:new Map,receipts:[],offers:[],lost:new Set},ql=" The server said that it had lost the last moments of play, as after a failover.";async function Pr(e,t){let n={answers:await t.acknowledged(),attempts:await t.attempts.values(),copies:await t.allCopies(),receipts:await t.receipts.values(),offers:await t.offers.all(),lost:await t.lost()},r=t.kind==="table"?await e.checked.get(t.id):void 0;return r?{...Fl,checked:r}:n}function Ee(e,t,n){return{code:e,failure:!0,version:t,detail:n}}var Io=(e,t="")=>({...e,failure:!1,detail:e.detail+t});function tp(e,t,n){let a=[...e.receipts.map(c=>({...c,what:"a receipt that the server signed",isLost:!1})),...e.copies.map(({version:c,hash:d})=>({version:c,head:d,what:"your copy",isLost:e.lost.has(d)})),...e.attempts.map(c=>({...c,what:"what you signed",isLost:e.lost.has(c.head)})),...e.checked?[{...e.checked,what:"the export that you checked before",isLost:!1}]:[]].filter(({version:c,head:d})=>(n||c<=t.length)&&t[c-1]?.hash!==d).sort((c,d)=>c.version-d.version),s=a.find(({isLost:c})=>!c)??a[0];if(!s)return[];let l=Ee("history_changed",s.version,`The export's history is not that of ${s.what}.`);return[s.isLost?Io(l,ql):l]}function np({copies:e},t){let n=e.find(r=>{let a=t[r.version-1];return a?.hash===r.hash&&!_v(r,a)});return n?[Ee("copy_differs",n.version,"You were shown something else than this event.")]:[]}function _v(e,t){let n=(r,a={})=>Object.entries(r??{}).every(([s,l])=>Ye(l,a[s]));return e.type===t.type&&e.at===t.at&&n(e.data,t.data)&&n(e.cause,t.cause)}function Ya(e,t,n){let r=n.filter(({type:a,data:s})=>a==="player_seated"&&s.player===t);return e.offers.flatMap(({name:a,value:s})=>{let l=e.lost.has(a)?void 0:e.answers.get(a);if(l&&l>n.length)return[];let c=r.find(({data:_})=>s.entropy_hash&&_.entropy_hash===s.entropy_hash),d=s.seek?r[0]:l?r.findLast(({version:_})=>_<=l):c;if(!d&&!s.seek&&!l)return[];let u=_=>[Ee("entropy_changed",d?.version??null,_)];return!d||!Ka(d.data,s)?u("Your seat does not have the entropy that you sent."):Ga(n[0]?.data??{},s)?pv(s,d,n)?[]:u("Your seat does not have the deck that you sent."):[Ee("copy_differs",1,"The table does not have the terms that you agreed to.")]})}function pv({deck:e},t,n){let r=n.slice(t.version).find(({type:s,data:l})=>["deck_opened","player_seated"].includes(s)&&l.seat===t.data.seat),a=s=>Object.fromEntries(Object.entries(s).filter(([,l])=>l));return!e||!r?.data.deck||Ye(a(e),a(r.data.deck))}var mv={ask_pause:(e,t)=>t("pause_asked"),withdraw_pause:()=>!0,reserve:()=>!0,remove_player:({occupant:e},t)=>!e||t("player_left")||t("player_removed")||t("seat_opened"),cancel:(e,t)=>t("table_finished",({reason:n})=>n==="cancelled"),join:({player:e},t,n)=>n("member_joined","member_left")("member_joined",r=>r.player===e),remove:({member:e},t,n)=>n("member_joined","member_left")("member_left",r=>r.player===e),withdraw_invite:(e,t,n)=>n("invite_replaced","invite_withdrawn")("invite_withdrawn"),reject:({proposal:e},t)=>t("proposal_rejected",n=>n.proposal===e),approve:({proposal:e,player:t},n)=>["proposal_made","proposal_approved"].some(r=>n(r,a=>a.proposal===e&&a.by===t)),change_settings:({treasurer:e,max_stake:t,needs_consent:n},r,a)=>["book_opened","settings_changed"].some(s=>a("book_opened","settings_changed")(s,l=>(e??l.treasurer)===l.treasurer&&(t??l.max_stake??0)===(l.max_stake??0)&&!!(n??l.needs_consent)==!!l.needs_consent))};function op({statement:e,version:t},n){let r=(s,l=()=>!0)=>n.some(c=>c.type===s&&l(c.data)),a=(...s)=>(l,c=()=>!0)=>{let d=n.filter(_=>s.includes(_.type)&&(!_.data.player||c(_.data))),u=d.findLastIndex(_=>_.version<=t);return d.slice(Math.max(0,u)).some(_=>_.type===l&&c(_.data))};return mv[e.type]?.(e,r,a)??!1}var rp="A secret that you sent was not used.";function ap(e,t){return(e.table?Ao:Ma)(e,to(e.events)).filter(r=>r.statement&&r.player===t)}function hv({attempts:e,answers:t},n){let r=new Map;for(let{commit:s}of n){let{signature:l}=s.cause;l&&r.set(`${l.key}.${l.version}.${l.value}`,s.version)}let a=new Map;for(let s of e){let{request:l,signature:c}=s,d=a.get(l)??{first:s,commits:new Set,answer:t.get(l)},u=r.get(c);u&&d.commits.add(u),a.set(l,d)}return[...a.values()]}function sp(e,t,n,r,a){let s=hv(e,r),l=ep(e.attempts,t,n),[c,d]=[new Set,[]],u=({commits:_,answer:p})=>_.size+(p===void 0?n.length:0);for(let _ of s.sort((p,m)=>u(p)-u(m))){let p=[..._.commits].sort((m,h)=>h-m).find(m=>!c.has(m));p?c.add(p):!_.commits.size&&l.has(_.first.request)?d.push(Ee("secret_unused",_.first.version,`${rp} You were then dealt a round without one.`)):(a||(_.answer??1/0)<=n.length)&&d.push(...fv(_,e,n,r))}for(let{first:_,commits:p}of s){let m=[...p].find(f=>!c.has(f)),h=`The server had you sign one \`${_.statement.type}\` again, and carried it out twice.`;m&&d.push(Ee("command_repeated",m,h))}return d.sort((_,p)=>(_.version??0)-(p.version??0))}function fv({first:e,commits:t,answer:n},r,a,s){let{statement:l,version:c,request:d}=e,u=Va(e)?Ee("secret_unused",c,rp):Ee("command_missing",c,`A \`${l.type}\` that you signed is not there.`);if(n===void 0)return t.size?[]:[Io(u," The server never said that it had taken effect.")];let _=m=>n&&m.commit.version<=n&&n<=An(m.commit)&&Ye(m.statement,l),p=({commit:m})=>!e.signature.startsWith(`${m.cause.signature?.key}.`);return op(e,a)||s.some(m=>_(m)&&p(m))?[]:[r.lost.has(d)&&!Va(e)?Io(u,ql):u]}function ip(e,t,n,r,a){if(a[0]?.data.needs_signatures)return 0;let s=e.offers.map(({value:d})=>d).filter(d=>d.entropy||d.entropy_hash),l=a.find(({type:d,data:u})=>d==="player_seated"&&u.player===t&&s.some(_=>Ka(u,_))),c=r.find(({commit:d})=>d.cause.signature?.key===n)?.commit;return[l,c,...e.attempts].reduce((d,u)=>Math.min(d,u?.version??d),a.length)}function lp(e,t,n,r){let a=new Map,s=(l,c)=>a.set(l,a.get(l)??c);for(let{commit:l}of e){let{version:c,at:d,cause:u}=l,_=u.signature?.key;if(_){if(_!==t){let p=`A command in your name is signed with ${_}, which is not this device's key.`;s(_,Io(Ee("unknown_key",c,p)," A second device of yours would explain it."))}}else{let p=Ee("command_unsigned",c,"A command in your name has no signature.");c<=r&&Date.parse(d)<=n?s("older",Io(p," It is older than this device's key.")):s("unsigned",p)}}return[...a.values()]}var gv=100;function yv({game:e,options:t,turn_seconds:n,rated:r=!1,sealed:a=!1}){let{card_set:s,...l}=t??{},c=bt(s,64)?t:l;return{game:e,options:c,turn_seconds:n,rated:r,sealed:a,stake:null,book:null,forfeit:null,substitutes:!1}}async function cp(e,t,n,r){let{seeks:a}=e,s=a.shelf(Ln(r,n)),l={...await Nl(t,n,yv(n),n.options?.card_set),seek:!0},c=await s.add("offer",l,{durable:!0});await a.trim(gv,u=>a.shelf(u).keptAt("offer"));let d=({id:u,options:_,turn_seconds:p})=>s.add("answer",{id:u,terms:{options:_,turn_seconds:p}});return{body:Dl(n,c),answered:d}}async function zn(e,t,n){for(let r of await e.seeks.names()){let a=e.seeks.shelf(r);if(await a.get("moved"))continue;let[s,l]=[await a.get("offer"),await a.get("answer")];if(!(!s||!(n.id&&n.id===l?.id||n.hash&&n.hash===s.entropy_hash))){if(await a.add("table",t.id,{durable:!0})!==t.id)return;await e.begin(t),await t.offers.add(r,{...s,terms:[...s.terms,l?.terms??{}]},{durable:!0}),await a.add("moved",!0);return}}}var vv=18e4,Bl=(e,t)=>({format:3,[e]:t,events:[]});async function jl(e,t,n,r){let a=n.attempts.map(({request:d,...u})=>({...u,acknowledged:n.answers.has(d)})),[s,l]=[t?.player??null,(await t?.signer())?.key??null],c={player:s,key:l,findings:r,copies:n.copies,receipts:n.receipts,commands:a};return{...e,evidence:c}}async function dp({kind:e,id:t,device:n,pin:r,lang:a,...s}){let l=n?.journal(e,t),c=s.reader.invited(await l?.shelf.get("invite")),d=await r.key(c),u=n&&l?await Pr(n,l):Fl,_=await wv(c,e,t,u),[p,m]=[[],null];if(typeof _=="string")p=[Ee("export_unsound",null,_)];else{let{key:v}=_.signature,y=await r.leads(d,v,c),w=Ar(_,{lang:a,keys:[v]});m=y?w:Ar(_,{lang:a,keys:[d]}),y||p.push(Ee("server_key_changed",null,`The export is signed with ${v}, and ${d} does not lead to it.`));let[S]=w.problems;w.ok?n&&p.push(...await bv(e,t,n,u,_)):p.push(Ee("export_unsound",S?.version??null,S?.detail??""))}let h=await jl(typeof _=="string"?Bl(e,t):_,n,u,p),f=h.events?.at(-1);return n&&l&&await n.hasBegun(l)&&(p.some(v=>v.failure)?await l.shelf.add("failed",!0):f?.type==="table_finished"&&await n.drop(l,{version:f.version,head:f.hash})),{findings:p,report:m,file:h}}async function bv(e,t,n,r,a){let[{player:s},{events:l}]=[n,a],c=r,d=l.find(({type:f,data:v})=>f==="player_seated"&&v.player===s);if(d&&l[0]?.data.creator==="matchmaker"){let f=n.journal(e,t);await zn(n,f,{hash:d.data.entropy_hash}),c={...c,offers:await f.offers.all()}}let u=up(c)>l.length,_=e==="book"||l.at(-1)?.type==="table_finished"||u,p=ap(a,s),{key:m,made:h}=await n.datedKey();return[...tp(c,l,_),...np(c,l),...Ya(c,s,l),...sp(c,s,l,p,_),...lp(p,m,h,ip(c,s,m,p,l))]}function up({copies:e,lost:t,checked:n}){let r=e.filter(({type:a,hash:s})=>["seed_revealed","table_finished"].includes(a)&&!t.has(s));return n?.version??r.at(-1)?.version??0}async function wv(e,t,n,r){try{let a=await e.get(`${et(t,n)}/export`,{timeoutMs:vv});return Q(a)&&a[t]===n&&Array.isArray(a.events)&&Q(a.signature)?{...a,evidence:void 0}:`What the server gave is not this ${t}'s export.`}catch(a){if(!(a instanceof Xt)||a instanceof ce)throw a;let s=a instanceof he?a.status:500,l=r.attempts.some(({request:d,statement:u})=>r.answers.has(d)&&!u.player&&u.type!=="ready");if(!(s===404?l:!r.checked&&up(r)>0)||[401,403].includes(s))throw a;return`The server gives no export: ${a.detail}`}}var kv={mediatore:4,mei:2};function Za(e){let t=e[0]?.type==="table_created"?e[0].data:void 0,n=Array.from({length:kv[t?.game]??0}),r;for(let{type:a,data:s,version:l}of e){let c=n[s.seat];if(a==="ready_asked"){r=l;for(let d of n)d&&(d.isReady=!1)}else if(a==="player_ready"&&c)c.isReady=!0,c.pending=s.entropy_hash??(s.entropy?void 0:c.pending);else if(["player_seated","player_left","player_removed","seat_opened"].includes(a)){r=void 0;let d=a==="player_seated"?{seated:s,pending:s.entropy_hash,isReady:!1}:void 0;s.seat in n&&(n[s.seat]=d)}else["round_started","table_finished"].includes(a)&&(r=void 0)}return{created:t,seats:n,asked:r}}function Ul(e){let t=[];for(let n of e)n.version===t.length+1&&t.push(n);return t}var Tv=(e,t)=>e.type===t.type&&Object.entries(e.data).every(([n,r])=>!(n in t.data)||Ye(r,t.data[n]));function _p(e,t,n){let r=e.copies.filter(({hash:m})=>!e.lost.has(m)),a=Ul(r),s=m=>[Ee("unsafe_to_reveal",n,`Your secret was not sent. ${m}`)];if(a.length<n)return s(`The server did not show event ${a.length+1}.`);for(let m of r){let h=a[m.version-1]??m;if(h.hash===m.hash&&Tv(h,m))continue;let f=h.hash===m.hash?"copy_differs":"history_changed";return[Ee(f,m.version,"The server has shown this event in two ways.")]}let{created:l,seats:c,asked:d}=Za(a.slice(0,n));if(!l?.sealed)return s("The table is not sealed.");if(!e.offers.every(({value:m})=>Ga(l,m)))return s("The table does not have the terms or the commitment that you agreed to.");let u=Ya(e,t,a).filter(m=>m.failure);if(u.length)return u;let _=m=>typeof m?.entropy=="string"&&(l.game!=="mei"||typeof m.deck_hash=="string");if(!c.every(m=>_(m?.seated)))return s("A seat is free, or its entropy or deck is not fixed.");let p=c.filter(m=>m?.seated.player===t);return p.length!==1?s("You do not have one seat at the table."):!d||p[0]?.isReady?s("No `ready` has been asked of you since the last round or change of seats."):[]}async function hp({journal:e,shown:t,reader:n}){return(await e.offers.values()).some(a=>a.entropy_hash)?!0:!!(t.tables.get(e.id)?.terms??await n.get(et("table",e.id))).sealed}async function fp(e,t,n,r){let{device:a,journal:s}=e,{table:l,copies:c}=await gp(e),{created:d,seats:u,asked:_=0}=Za(c.slice(0,l.version)),p=n??l.decision,m=c[p-1]?.hash??"",h=await s.lost(),f=z=>!h.has(z.attempt.head)&&(z.asked===m||z.key===t&&(n??z.decision)===z.decision),v=(await s.reveals.values()).find(f);if(v)return mp(e,v,r);let y=Ln(t,{type:"ready",asked:n??null}),w=await s.attempts.get(y);if(w)return Mn(e,{request:y,...pp(w.statement),decision:p},r);if(!l.legal_moves.some(z=>z.type==="ready")||l.decision!==p)throw Ol();let C=u.find(z=>z?.seated.player===a.player);d?.creator==="matchmaker"&&await zn(a,s,{hash:C?.seated.entropy_hash});let x=_p(await Pr(a,s),a.player,l.version);x.length&&await yp(e,x);let I={version:l.version,head:c[l.version-1].hash},W=fe(await s.secrets.add(c[_-1].hash,Rr(),{durable:!0})),K=await Sv(s,C?.pending);if(K){let z=await Ha(e,fe(K),{type:"ready",entropy:K,entropy_hash:W},I),T=await s.reveals.add(fe(K),{key:t,decision:p,asked:m,attempt:z},{durable:!0});if(f(T))return mp(e,T,r)}await Mn(e,{request:y,...pp({type:"ready",entropy_hash:W}),head:I,decision:p},r)}var pp=e=>({statement:e,body:e});async function mp(e,{attempt:t,key:n,decision:r},a){await e.journal.attempts.add(t.request,t),await Il(e,t,{body:t.statement,key:n,decision:r},a)}async function Sv(e,t){return[...(await e.offers.values()).map(({secret:r})=>r),...await e.secrets.values()].find(r=>r&&fe(r)===t)}async function gp(e,t=!0){let{journal:n,reader:r}=e,a=async()=>{let l=await n.lost();return Ul((await n.allCopies()).filter(({hash:c})=>!l.has(c)))},s=(await a()).length;try{let{events:l,table:c}=await Pl(r,n.id,s);return await n.keepCopies(l),{table:c,copies:await a()}}catch(l){if(!Kn(l))throw l;return t||await yp(e,[Ee("history_changed",s,"The server no longer has this event.")]),await Ro(e),gp(e,!1)}}async function yp({device:e,journal:t,reader:n},r){await t.shelf.add("failed",!0);let a=`${et("table",t.id)}/export`,s=await n.get(a,{patienceMs:0}).catch(()=>Bl("table",t.id));throw new en(r,await jl(s,e,await Pr(e,t),r))}function Hl(e,t,n,r){return async(a,s)=>{let l=ct(e);if(l.type==="ready"&&Object.keys(l).length===1&&await hp(a))return fp(a,t,n,s);let d=Ln(t,l);await Mn(a,{request:d,statement:l,head:r,decision:n,once:"entropy"in l},s)}}function vp(e,t,n,r,a){let s=`${e} ${t} ${n.join("/")}`;if(s==="table POST moves"){let c=r.query.get("decision");return Hl(r.body,a,c===null?void 0:Number(c))}if(s==="table POST seats")return(c,d)=>J_(c,r.body,a,d);let l=Q_(e,t,n);if(l)return async(c,d)=>{let u=ct({...await l(r,c),player:c.device.player});await Mn(c,{request:Ln(a,u),statement:u},d)}}var bp="first",Qa=class{constructor(t){this.shelf=t}shelf;async key(t){let n=await this.shelf.get(bp)??await this.pin(t);for(let r=new Set;!r.has(n);n=await this.shelf.get(n)??n)r.add(n);return n}async leads(t,n,r){if(n===t)return!0;let{history:a=[]}=await r.get("/v1/keys");return kl(a,t).includes(n)?(await this.shelf.add(t,n,{durable:!0}),!0):!1}forget(){return this.shelf.remove()}async pin(t){let{keys:n,history:r}=await t.get("/v1/keys");return this.shelf.add(bp,String(r?.at(-1)?.key??n.at(-1)),{durable:!0})}};var wp=1e3,Mo=class{constructor(t,n){this.url=t;let r=new qa(n,ut(t));this.pin=new Qa(r.shelf("pin")),this.players=r.shelf("players")}url;shown=new Wa;pin;players;devices=new Xe(wp);owners=new Xe(wp);async ownerOf(t,n){let r=this.owners.get(t);try{r??=String((await n.get("/v1/players/me")).id)}catch(a){if(!(a instanceof he&&a.status===403))throw a;r=a}return this.owners.set(t,r),r}device(t,n=t){let r=this.devices.get(n)??new ja(t,this.players.shelf(n));return this.devices.set(n,r),r}async forget(t){this.devices.delete(t),await this.players.remove(t)}};var xv=/^(tables|books|seeks|players\/me\/statement)\b/,Ev=/\/(export|audit|bundle)$/;async function Tp(e,t,n){let[r,a]=[new URL(t.url),`${e.keeper.url}/v1/`],s=t.url.startsWith(a)?(r.origin+r.pathname).slice(a.length):"";if(!xv.test(s)||Ev.test(s))return n(t);let l=new Wl(e,t,n,s.split("/").map(Cv));try{return await l.run()}catch(c){if(!(c instanceof he))throw c;let d={"Content-Type":"application/problem+json"};return l.replyFor(c)??new Response(JSON.stringify(c.problem),{status:c.status,headers:d})}}var Wl=class{constructor(t,n,r,a){this.witness=t;this.request=n;this.send=r;this.path=a;this.query=new URL(n.url).searchParams}witness;request;send;path;query;reply;body;refused;async run(){let{request:t,witness:n}=this;t.method!=="GET"&&!t.headers.has("Mazzo-Signature")&&await this.change()||await this.pass(t);let[[a,s,l],c]=[this.path,this.body];return c?(this.reply?.ok?a==="seeks"?await n.sawSeek(c):a==="tables"&&s&&(l==="events"||l==="moves")&&!this.query.has("seat")?await n.saw(s,c):n.keeper.shown.note(c):a==="tables"&&s&&c.code==="unknown_version"&&await n.lost(s),this.reply):this.reply}replyFor(t){return t===this.refused?this.reply:void 0}async change(){let{request:t,witness:n,query:r}=this,[a,s,...l]=this.path,c=await t.clone().text(),d=c?kp(c):{};if(!d)return!1;let u=t.method==="POST"&&t.headers.get("Idempotency-Key")||Rt();if(t.method==="POST"&&t.headers.set("Idempotency-Key",u),a==="seeks")return!s&&t.method==="POST"&&this.seek(d,u);let _=a==="tables"?"table":"book",p=s&&vp(_,t.method,l,{body:d,query:r,target:l[1]??""},u);return!s||!p?!1:n.command(_,s,p,m=>this.deliver(m),d.invite).catch(m=>{if(m===this.refused&&!(m instanceof he))return!0;throw m})}async seek(t,n){let{witness:r}=this,a=await r.device();if(!a)return!1;await r.keeper.pin.key(r.reader);let s=await cp(a,r.reader,t,n);return await this.pass(await this.rewritten({body:s.body})),this.reply?.ok&&this.body&&await s.answered(this.body),!0}async deliver(t){if(await this.pass(await this.rewritten(t)),this.reply?.ok)return this.body?.table?.version??this.body?.version;throw this.refused=Tn(this.body),this.refused}async rewritten({signature:t,body:n,key:r,decision:a}){let{method:s,signal:l,keepalive:c,credentials:d}=this.request,[u,_]=[new URL(this.request.url),new Headers(this.request.headers)];t&&_.set("Mazzo-Signature",t),r&&_.set("Idempotency-Key",r),a&&u.searchParams.set("decision",String(a)),n&&_.set("Content-Type","application/json");let p=n?JSON.stringify(n):await this.request.clone().text();return new Request(u,{method:s,headers:_,body:p||void 0,signal:l,keepalive:c,credentials:d})}async pass(t){this.reply=await this.send(t);let n=/^application\/(problem\+)?json/.test(this.reply.headers.get("Content-Type")??"");this.body=n?kp(await this.reply.clone().text()):void 0}};function kp(e){try{let t=JSON.parse(e);return Q(t)?t:void 0}catch{return}}function Cv(e){try{return decodeURIComponent(e)}catch{return e}}var Ja=class{constructor(t,n,r,a){this.keeper=t;this.reader=n;this.token=r;this.player=a}keeper;reader;token;player;async device(){let t=this.player??(this.token&&await this.keeper.ownerOf(this.token,this.reader));return typeof t=="string"&&t?this.keeper.device(t):void 0}async command(t,n,r,a,s){let l=this.reader.invited(s),c=await this.device()??(t==="table"?await this.creator(n,l):void 0);if(!c)return!1;let d=this.context(c,t,n,l);return await d.journal.inTurn(async()=>{await this.keeper.pin.key(l),await c.begin(d.journal),t==="table"&&l.invite&&await d.journal.shelf.add("invite",l.invite),await r(d,a)}),!0}async saw(t,n){let{events:r,table:a}=n,{shown:s,pin:l}=this.keeper,c=r.at(-1);s.note(a),c&&s.noteHead(t,{version:c.version,head:c.hash});let d=c&&await this.device();if(!d)return;let u=d.journal("table",t);if(!await d.hasBegun(u)){let _=({type:m,data:h})=>m==="player_seated"&&h.player===d.player;if(!(typeof a?.you=="number"||r.some(_))||a?.status==="finished"||await d.checked.get(t))return;await l.key(this.reader),await d.begin(u)}await u.keepCopies(r)}async sawSeek({id:t,table:n}){let r=typeof n=="string"&&await this.device();r&&await zn(r,r.journal("table",n),{id:t})}async lost(t){this.keeper.shown.heads.delete(t);let n=await this.device();n&&await Ro(this.context(n,"table",t,this.reader))}async check(t,n,r){return dp({kind:t,id:n,device:await this.device(),reader:this.reader,pin:this.keeper.pin,lang:r})}async ownDevice(){return await this.device()??this.keeper.device((await this.reader.get("/v1/players/me")).id)}context(t,n,r,a){return{device:t,journal:t.journal(n,r),reader:a,shown:this.keeper.shown}}async creator(t,n){if(this.token)try{let r=this.keeper.shown.tables.get(t)?.creator??(await n.get(et("table",t))).creator;return this.keeper.device(r,`application-${r}`)}catch(r){if(!(r instanceof he))throw r}}};function Sp(){if(typeof WebSocket<"u")return WebSocket;if(typeof global.WebSocket<"u")return global.WebSocket;if(typeof window.WebSocket<"u")return window.WebSocket;if(typeof self.WebSocket<"u")return self.WebSocket;throw new Error("`WebSocket` is not supported in this environment")}var xp=Sp();var $v=8e3,Av=1e4,Rv=6e4,zt=class extends Error{};function es(e){if(!(e instanceof zt))throw e}var Or=class{waiting=[];wake=()=>{};put(t){this.waiting.push(t),this.wake()}async take(t){for(;!this.waiting.length&&!t?.aborted;)await new Promise(n=>{this.wake=n,t?.addEventListener("abort",this.wake)}),t?.removeEventListener("abort",this.wake);return t?.aborted?null:this.waiting.shift()??null}},Ep=e=>`${e.table} ${e.player??""}`,Ir=class{constructor(t,n){this.hello=n;try{this.connection=new xp(`${t.replace(/^http/,"ws")}/v1/socket`)}catch{throw new zt}this.pinger=setInterval(()=>this.ping(),Av),this.connection.onopen=()=>{for(let r of this.unsent??[])this.connection.send(r);this.unsent=null},this.connection.onmessage=({data:r})=>this.hear(JSON.parse(r)),this.connection.onerror=this.connection.onclose=()=>this.close(),this.ready=this.ask({type:"hello",...n}).catch(r=>{throw this.close(),r})}hello;lost=!1;ready;connection;notices=new Or;inboxes=new Map;unsent=[];lastId=0;quiet=!1;pinger;close(){if(!this.lost){this.lost=!0,clearInterval(this.pinger),this.connection.close();for(let t of[this.notices,...this.inboxes.values()])t.put(null)}}async ask(t,n=new Or){if(this.lost)throw new zt;let[r,a]=[++this.lastId,setTimeout(()=>this.close(),$v)];this.inboxes.set(r,n),this.send({...t,id:r});let s=await n.take();for(;s&&!("status"in s);)s=await n.take();if(clearTimeout(a),this.inboxes.delete(r),!s||[401,...ol].includes(s.status))throw new zt;if(s.status>=400)throw Tn(s.body);return s.body}async*follow(t,n){let[r,a]=[Ep(t),new Or];if(this.inboxes.has(r))throw new zt;this.inboxes.set(r,a);try{await this.ask(t,a);let s=[];for(let l=await a.take(n);l&&"type"in l&&l.type==="update";)s.push(...l.body.events),(!a.waiting.length||l.body.table?.status==="finished")&&(yield{...l.body,events:s.splice(0)}),l=await a.take(n)}finally{this.inboxes.delete(r),this.lost||this.send({type:"unfollow",table:t.table,player:t.player})}}async nextNotice(t){return(await this.notices.take(t))?.body}send(t){this.unsent?this.unsent.push(JSON.stringify(t)):this.connection.send(JSON.stringify(t))}hear(t){this.quiet=!1,"status"in t?this.inboxes.get(t.id)?.put(t):("table"in t?this.inboxes.get(Ep(t)):this.notices)?.put(t)}ping(){this.quiet&&this.ask({type:"ping"}).catch(()=>this.close()),this.quiet=!0}},Xa=class{constructor(t,n){this.url=t;this.lang=n}url;lang;socket;users=0;pauseMs=0;notBefore=0;get msToNextAttempt(){return Math.max(0,this.notBefore-performance.now())}tryAgainAtOnce(){this.pause(0)}async acquire(t,n){if(this.users++,this.socket?.hello.token!==t&&this.socket?.close(),!this.socket||this.socket.lost){if(!n||this.msToNextAttempt)throw new zt;this.socket=new Ir(this.url,{token:t,notices:!1,lang:this.lang}),this.socket.ready.then(()=>this.pause(0),()=>this.pause(Math.min(2*this.pauseMs+1e3,Rv)))}let r=this.socket;return await r.ready,r}release(){--this.users||this.socket?.close()}pause(t){this.pauseMs=t,this.notBefore=performance.now()+t}};var Gl=25,Cp=250,sn=class e{constructor(t,n,r={}){this.token=n;this.options=r;if(this.url=new URL(t,globalThis.location?.href).href.replace(/\/+$/,""),!/^https?:/.test(this.url))throw new TypeError(`A server's address starts with http:// or https://: ${t}`);this.raw=yu({baseUrl:this.url,fetch:a=>this.send(a)}),this.socket=new Xa(this.url,r.lang),this.keeper=r.evidence&&new Mo(this.url,r.evidence)}token;options;raw;url;get=this.call("get");post=this.call("post");put=this.call("put");patch=this.call("patch");delete=this.call("delete");socket;player;keeper;actingAs(t){let n=new e(this.url,this.token,this.options);return[n.player,n.socket,n.keeper]=[t,this.socket,this.keeper],n}async send(t,n={}){let r=t.headers.has("Authorization")?void 0:await this.currentToken(),{headers:a,signal:s}=t,l=this.witness(r,{invite:a.get("Invite")??void 0,signal:s},a,n),c=d=>this.transmit(d,r,n);return l?Tp(l,t,c):c(t)}async checkTable(t,n={}){return(await this.requireWitness(n)).check("table",t,this.options.lang)}async checkBook(t,n={}){return(await this.requireWitness(n)).check("book",t,this.options.lang)}async deviceKey(){return(await(await(await this.requireWitness()).ownDevice()).signer()).key}async forgetEvidence(t){let n=await this.requireWitness({},!!t);await n.keeper.forget(t??(await n.ownDevice()).player)}async forgetServerKey(){await(await this.requireWitness({},!0)).keeper.pin.forget()}async*items(t){for(let n;n!==null;){let r=await t(n);yield*r.items,n=r.next}}async*follow(t,n={}){let r=!0;for await(let a of this.updates(t,n)){if(n.onConnection?.(!0),(r||a.events.length)&&(yield a),a.table?.status==="finished")return;r=!1}}async makeMove(t,n,{key:r=Rt()}={}){let[a,s]=[t.decision??0,await this.currentToken()],l=0,c=async _=>{let{body:p=n,...m}=_??{};return l=await this.sendMove(t.id,s,{key:r,decision:a,...m,move:p}),l},d=t.version&&t.head?{version:t.version,head:t.head}:void 0,u=Hl(n,r,a,d);return await this.witness(s)?.command("table",t.id,u,c)?l:c()}async play(t,n,{onEvents:r,signal:a}={}){for(;;){a?.throwIfAborted();let s=null;try{for await(let{events:l,table:c}of this.follow(t,{text:!!r,views:"turn",signal:a})){if(r?.(l),c?.status==="finished")return await this.checked(c,a);if(!c?.legal_moves.length||c.decision===s)continue;s=c.decision;let d=await n(c);d&&await this.insist(c,d,a)}}catch(l){if(!Kn(l))throw l}}}async*notices({signal:t}={}){for(;!t?.aborted;){try{yield*this.noticesOnASocket(t)}catch(n){es(n),yield*this.streamedNotices(t)}await So(1e3,t)}}async*feed({cursor:t,wait:n=Gl,signal:r}={}){for(;!r?.aborted;){let a={query:{cursor:t,wait:n,limit:500}},s=await Lo(this.get("/v1/feed",{params:a,signal:r}),r);s&&(n&&!s.items.length&&await So(Cp,r),t=s.next,yield s)}}async currentToken(){let{token:t}=this;return typeof t=="function"?t():typeof t=="object"?t?.token():t}async transmit(t,n,r){n&&t.headers.set("Authorization",`Bearer ${n}`),this.options.lang&&t.headers.set("Accept-Language",this.options.lang),this.player&&t.headers.set("Mazzo-Player",this.player);let a=await rl(t,{...this.options,...r});return a.status!==401||!n||typeof this.token!="object"||!this.token?a:(t.headers.set("Authorization",`Bearer ${await this.token.renewed(n)}`),rl(t,{...this.options,...r}))}witness(t,{invite:n,signal:r}={},a,s={}){if(!this.keeper)return;let[l,c]=[a?.get("Authorization"),this.player??a?.get("Mazzo-Player")??void 0],d=(u,_)=>(l&&u.headers.set("Authorization",l),c&&u.headers.set("Mazzo-Player",c),this.transmit(u,t,{...s,..._}));return new Ja(this.keeper,new Ua(this.url,d,n,r),l??t,c)}async requireWitness(t={},n=!1){let r=this.witness(n?void 0:await this.currentToken(),t);if(!r)throw new TypeError("This needs a client that has the `evidence` option.");return r}async checked(t,n){for(;this.keeper;){let r=await Lo(this.checkTable(t.id,{signal:n}),n);if(n?.throwIfAborted(),r?.findings.some(({failure:a})=>a))throw new en(r.findings,r.file);if(r)break}return t}async sendMove(t,n,{move:r,decision:a,key:s,signature:l}){try{let u=await this.socket.acquire(n,!1),_={type:"move",table:t,move:r,decision:a,key:s,signature:l,player:this.player};return(await u.ask(_)).version}catch(u){es(u)}finally{this.socket.release()}let c={path:{table:t},query:{decision:a},header:{"Idempotency-Key":s}},d={"Mazzo-Signature":l};return(await this.post("/v1/tables/{table}/moves",{params:c,headers:d,body:r})).table.version}call(t){return(async(n,r)=>{let{data:a,error:s,response:l}=await this.raw.request(t,n,r).catch(c=>{throw c instanceof SyntaxError?yr(c):c});if(!l.ok)throw Tn(s);return a})}async insist(t,n,r){try{for(;!r?.aborted&&await Lo(this.makeMove(t,n),r)===void 0;);}catch(a){if(!(a instanceof kn))throw a}}async*updates(t,n){let{invite:r,text:a,views:s,signal:l}=n,[c,d]=[n.after??0,0];for(;!l?.aborted;){let u=await this.currentToken(),_=this.witness(u,{invite:r});try{let y=await this.socket.acquire(u,!0),w={type:"follow",table:t,after:c,invite:r,text:a,views:s,player:this.player};for await(let S of y.follow(w,l))await _?.saw(t,S),[c,d]=[S.events.at(-1)?.version??c,0],yield S}catch(y){_&&Kn(y)&&await Lo(_.lost(t),l),y instanceof ce||es(y)}finally{this.socket.release()}d=Math.min(d,Math.ceil(this.socket.msToNextAttempt/1e3)||d);let p={path:{table:t},query:{after:c,wait:d,text:a},header:r?{Invite:r}:{}},m=y=>this.send(y,{patienceMs:0}),h=()=>{this.socket.tryAgainAtOnce(),n.onConnection?.(!1)},f=await Lo(this.get("/v1/tables/{table}/events",{params:p,signal:l,fetch:m}),l,h);if(d&&f&&!f.events.length&&await So(Cp,l),[c,d]=f?[f.table.version,Gl]:[c,0],!f)continue;yield s!=="turn"||f.table.decision||f.table.status==="finished"?f:{...f,table:null}}}async*noticesOnASocket(t){let n=new Ir(this.url,{token:await this.currentToken(),player:this.player});try{let{player:r,notices:a=!0}=await n.ready;if(!r||!a)throw new zt;for(let s=await n.nextNotice(t);s;s=await n.nextNotice(t))yield s}finally{n.close()}}async*streamedNotices(t){let r=(await Lo(this.get("/v1/players/me/stream",{parseAs:"stream",signal:t}),t))?.pipeThrough(new TextDecoderStream).getReader();try{for(let a="";r;){let s=setTimeout(()=>r.cancel().catch(()=>{}),1e3*Gl),l=await r.read().catch(()=>null);if(clearTimeout(s),!l||l.done)return;let c=(a+l.value).split(`

`);a=c.pop()??"";for(let[,d,u]of c.map(_=>_.match(/^event: (.*)\ndata: (.*)/s)??[]))u&&(yield{type:d,...JSON.parse(u)})}}finally{r?.cancel().catch(()=>{})}}};async function Lo(e,t,n){try{return await e}catch(r){if(t?.aborted)return;if(!(r instanceof ce))throw r;n?.(),await So(Math.max(1e3,r.retryAfterMs),t)}}function Kl(e,t){let n=[...t].filter(r=>r.startsWith(`${e}/`));return[...new Set(n.map(r=>r.slice(e.length+1).replace(/\/.*/,"")))]}function Vl(){let e=new Map;return{get:async t=>e.get(t),async add(t,n){return e.has(t)||e.set(t,n),e.get(t)??n},list:async t=>Kl(t,e.keys()),async remove(t){for(let n of e.keys())(n===t||n.startsWith(`${t}/`))&&e.delete(n)}}}var Yl="values",$p=e=>IDBKeyRange.bound(`${e}/`,`${e}/\uFFFF`);function Zl(e="mazzo-evidence"){let t;function n(){return new Promise((a,s)=>{let l=indexedDB.open(e,1);l.onupgradeneeded=()=>l.result.createObjectStore(Yl),l.onerror=()=>s(l.error),l.onsuccess=()=>{let c=l.result;c.onclose=c.onversionchange=()=>{c.close(),t=void 0},a(c)}})}async function r(a,s,l=!1){t??=n();let c=await t.catch(d=>{throw t=void 0,d});return new Promise((d,u)=>{let _=c.transaction(Yl,a,{durability:l?"strict":"relaxed"}),p=s(_.objectStore(Yl));_.oncomplete=()=>d(p.result),_.onabort=()=>u(_.error)})}return{get:a=>r("readonly",s=>s.get(a)),async add(a,s,l){return await r("readwrite",d=>{let u=d.get(a);return u.onsuccess=()=>u.result??d.add(s,a),u},l)??s},async list(a){return Kl(a,await r("readonly",s=>s.getAllKeys($p(a))))},async remove(a){await r("readwrite",s=>(s.delete(a),s.delete($p(a))))}}}function Ce(e){let t=new Set;return{get:()=>e,set(n){e=n;for(let r of t)r(n)},use(){let[,n]=O(e);return G(()=>(t.add(n),n(e),()=>{t.delete(n)}),[]),e}}}var Rp=[];function oe(e,t,{personal:n=!0,storage:r="localStorage"}={}){let a=Ce(t),s=null;function l(){return Ap(()=>{let d=window[r].getItem(e);d!==s&&(s=d,a.set(JSON.parse(d??"null")??t))}),a.get()}function c(d){Ap(()=>{d===t?window[r].removeItem(e):window[r].setItem(e,JSON.stringify(d)),s=window[r].getItem(e)}),a.set(d)}for(let d of["storage","pageshow"])addEventListener(d,l);return n&&Rp.push(()=>c(t)),l(),{get:l,set:c,use:a.use}}function zo(){for(let e of Rp)e()}function Ap(e){try{e()}catch{}}var E=oe("mazzo.me",null);var Nt=class{constructor(t){this.value=t}valueOf(){return this.value}},de=class extends Nt{constructor(t="???"){super(t)}toString(t){return`{${this.value}}`}},De=class extends Nt{constructor(t,n={}){super(t),this.opts=n}toString(t){if(t)try{return t.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(n){t.reportError(n)}return this.value.toString(10)}},Dt=class e extends Nt{static supportsValue(t){if(typeof t=="number"||t instanceof Date)return!0;if(t instanceof Nt)return e.supportsValue(t.valueOf());if("Temporal"in globalThis){let n=globalThis.Temporal;if(t instanceof n.Instant||t instanceof n.PlainDateTime||t instanceof n.PlainDate||t instanceof n.PlainMonthDay||t instanceof n.PlainTime||t instanceof n.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof Nt&&(t=t.valueOf()),typeof t=="object"&&"calendarId"in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](t){return t==="string"?this.toString():this.toNumber()}toNumber(){let t=this.value;if(typeof t=="number")return t;if(t instanceof Date)return t.getTime();if("epochMilliseconds"in t)return t.epochMilliseconds;if("toZonedDateTime"in t)return t.toZonedDateTime("UTC").epochMilliseconds;throw new TypeError("Unwrapping a non-number value as a number")}toString(t){if(t)try{return t.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(n){t.reportError(n)}return typeof this.value=="number"||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}};var Pp=100,Pv="\u2068",Ov="\u2069";function Iv(e,t,n){if(n===t||n instanceof De&&t instanceof De&&n.value===t.value)return!0;if(t instanceof De&&typeof n=="string"){let r=e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value);if(n===r)return!0}return!1}function Op(e,t,n){return t[n]?No(e,t[n].value):(e.reportError(new RangeError("No default")),new de)}function Ql(e,t){let n=[],r=Object.create(null);for(let a of t)a.type==="narg"?r[a.name]=Mr(e,a.value):n.push(Mr(e,a));return{positional:n,named:r}}function Mr(e,t){switch(t.type){case"str":return t.value;case"num":return new De(t.value,{minimumFractionDigits:t.precision});case"var":return Mv(e,t);case"mesg":return Lv(e,t);case"term":return zv(e,t);case"func":return Nv(e,t);case"select":return Dv(e,t);default:return new de}}function Mv(e,{name:t}){let n;if(e.params)if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new de(`$${t}`);else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(new ReferenceError(`Unknown variable: $${t}`)),new de(`$${t}`);if(n instanceof Nt)return n;switch(typeof n){case"string":return n;case"number":return new De(n);case"object":if(Dt.supportsValue(n))return new Dt(n);default:return e.reportError(new TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new de(`$${t}`)}}function Lv(e,{name:t,attr:n}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(new ReferenceError(`Unknown message: ${t}`)),new de(t);if(n){let a=r.attributes[n];return a?No(e,a):(e.reportError(new ReferenceError(`Unknown attribute: ${n}`)),new de(`${t}.${n}`))}return r.value?No(e,r.value):(e.reportError(new ReferenceError(`No value: ${t}`)),new de(t))}function zv(e,{name:t,attr:n,args:r}){let a=`-${t}`,s=e.bundle._terms.get(a);if(!s)return e.reportError(new ReferenceError(`Unknown term: ${a}`)),new de(a);if(n){let c=s.attributes[n];if(c){e.params=Ql(e,r).named;let d=No(e,c);return e.params=null,d}return e.reportError(new ReferenceError(`Unknown attribute: ${n}`)),new de(`${a}.${n}`)}e.params=Ql(e,r).named;let l=No(e,s.value);return e.params=null,l}function Nv(e,{name:t,args:n}){let r=e.bundle._functions[t];if(!r)return e.reportError(new ReferenceError(`Unknown function: ${t}()`)),new de(`${t}()`);if(typeof r!="function")return e.reportError(new TypeError(`Function ${t}() is not callable`)),new de(`${t}()`);try{let a=Ql(e,n);return r(a.positional,a.named)}catch(a){return e.reportError(a),new de(`${t}()`)}}function Dv(e,{selector:t,variants:n,star:r}){let a=Mr(e,t);if(a instanceof de)return Op(e,n,r);for(let s of n){let l=Mr(e,s.key);if(Iv(e,a,l))return No(e,s.value)}return Op(e,n,r)}function Jl(e,t){if(e.dirty.has(t))return e.reportError(new RangeError("Cyclic reference")),new de;e.dirty.add(t);let n=[],r=e.bundle._useIsolating&&t.length>1;for(let a of t){if(typeof a=="string"){n.push(e.bundle._transform(a));continue}if(e.placeables++,e.placeables>Pp)throw e.dirty.delete(t),new RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${Pp}`);r&&n.push(Pv),n.push(Mr(e,a).toString(e)),r&&n.push(Ov)}return e.dirty.delete(t),n.join("")}function No(e,t){return typeof t=="string"?e.bundle._transform(t):Jl(e,t)}var ts=class{constructor(t,n,r){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=t,this.errors=n,this.args=r}reportError(t){if(!this.errors||!(t instanceof Error))throw t;this.errors.push(t)}memoizeIntlObject(t,n){let r=this.bundle._intls.get(t);r||(r={},this.bundle._intls.set(t,r));let a=JSON.stringify(n);return r[a]||(r[a]=new t(this.bundle.locales,n)),r[a]}};function Xl(e,t){let n=Object.create(null);for(let[r,a]of Object.entries(e))t.includes(r)&&(n[r]=a.valueOf());return n}var Ip=["unitDisplay","currencyDisplay","useGrouping","minimumIntegerDigits","minimumFractionDigits","maximumFractionDigits","minimumSignificantDigits","maximumSignificantDigits"];function Mp(e,t){let n=e[0];if(n instanceof de)return new de(`NUMBER(${n.valueOf()})`);if(n instanceof De)return new De(n.valueOf(),{...n.opts,...Xl(t,Ip)});if(n instanceof Dt)return new De(n.toNumber(),{...Xl(t,Ip)});throw new TypeError("Invalid argument to NUMBER")}var Fv=["dateStyle","timeStyle","fractionalSecondDigits","dayPeriod","hour12","weekday","era","year","month","day","hour","minute","second","timeZoneName"];function Lp(e,t){let n=e[0];if(n instanceof de)return new de(`DATETIME(${n.valueOf()})`);if(n instanceof Dt||n instanceof De)return new Dt(n,Xl(t,Fv));throw new TypeError("Invalid argument to DATETIME")}var zp=new Map;function Np(e){let t=Array.isArray(e)?e.join(" "):e,n=zp.get(t);return n===void 0&&(n=new Map,zp.set(t,n)),n}var Lr=class{constructor(t,{functions:n,useIsolating:r=!0,transform:a=s=>s}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(t)?t:[t],this._functions={NUMBER:Mp,DATETIME:Lp,...n},this._useIsolating=r,this._transform=a,this._intls=Np(t)}hasMessage(t){return this._messages.has(t)}getMessage(t){return this._messages.get(t)}addResource(t,{allowOverrides:n=!1}={}){let r=[];for(let a=0;a<t.body.length;a++){let s=t.body[a];if(s.id.startsWith("-")){if(n===!1&&this._terms.has(s.id)){r.push(new Error(`Attempt to override an existing term: "${s.id}"`));continue}this._terms.set(s.id,s)}else{if(n===!1&&this._messages.has(s.id)){r.push(new Error(`Attempt to override an existing message: "${s.id}"`));continue}this._messages.set(s.id,s)}}return r}formatPattern(t,n=null,r=null){if(typeof t=="string")return this._transform(t);let a=new ts(this,r,n);try{return Jl(a,t).toString(a)}catch(s){if(a.errors&&s instanceof Error)return a.errors.push(s),new de().toString(a);throw s}}};var ec=/^(-?[a-zA-Z][\w-]*) *= */gm,Dp=/\.([a-zA-Z][\w-]*) *= */y,qv=/\*?\[/y,tc=/(-?[0-9]+(?:\.([0-9]+))?)/y,Bv=/([a-zA-Z][\w-]*)/y,Fp=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,jv=/^[A-Z][A-Z0-9_-]*$/,ns=/([^{}\n\r]+)/y,Uv=/([^\\"\n\r]*)/y,qp=/\\([\\"])/y,Bp=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,Hv=/^\n+/,jp=/ +$/,Wv=/ *\r?\n/g,Gv=/( *)$/,Kv=/{\s*/y,Up=/\s*}/y,Vv=/\[\s*/y,Yv=/\s*] */y,Zv=/\s*\(\s*/y,Qv=/\s*->\s*/y,Jv=/\s*:\s*/y,Xv=/\s*,?\s*/y,eb=/\s+/y,zr=class{constructor(t){this.body=[],ec.lastIndex=0;let n=0;for(;;){let T=ec.exec(t);if(T===null)break;n=ec.lastIndex;try{this.body.push(d(T[1]))}catch(R){if(R instanceof SyntaxError)continue;throw R}}function r(T){return T.lastIndex=n,T.test(t)}function a(T,R){if(t[n]===T)return n++,!0;if(R)throw new R(`Expected ${T}`);return!1}function s(T,R){if(r(T))return n=T.lastIndex,!0;if(R)throw new R(`Expected ${T.toString()}`);return!1}function l(T){T.lastIndex=n;let R=T.exec(t);if(R===null)throw new SyntaxError(`Expected ${T.toString()}`);return n=T.lastIndex,R}function c(T){return l(T)[1]}function d(T){let R=_(),H=u();if(R===null&&Object.keys(H).length===0)throw new SyntaxError("Expected message value or attributes");return{id:T,value:R,attributes:H}}function u(){let T=Object.create(null);for(;r(Dp);){let R=c(Dp),H=_();if(H===null)throw new SyntaxError("Expected attribute value");T[R]=H}return T}function _(){let T;if(r(ns)&&(T=c(ns)),t[n]==="{"||t[n]==="}")return p(T?[T]:[],1/0);let R=W();return R?T?p([T,R],R.length):(R.value=K(R.value,Hv),p([R],R.length)):T?K(T,jp):null}function p(T=[],R){for(;;){if(r(ns)){T.push(c(ns));continue}if(t[n]==="{"){T.push(m());continue}if(t[n]==="}")throw new SyntaxError("Unbalanced closing brace");let le=W();if(le){T.push(le),R=Math.min(R,le.length);continue}break}let H=T.length-1,re=T[H];typeof re=="string"&&(T[H]=K(re,jp));let F=[];for(let le of T)le instanceof os&&(le=le.value.slice(0,le.value.length-R)),le&&F.push(le);return F}function m(){s(Kv,SyntaxError);let T=h();if(s(Up))return T;if(s(Qv)){let R=y();return s(Up,SyntaxError),{type:"select",selector:T,...R}}throw new SyntaxError("Unclosed placeable")}function h(){if(t[n]==="{")return m();if(r(Fp)){let[,T,R,H=null]=l(Fp);if(T==="$")return{type:"var",name:R};if(s(Zv)){let re=f();if(T==="-")return{type:"term",name:R,attr:H,args:re};if(jv.test(R))return{type:"func",name:R,args:re};throw new SyntaxError("Function names must be all upper-case")}return T==="-"?{type:"term",name:R,attr:H,args:[]}:{type:"mesg",name:R,attr:H}}return S()}function f(){let T=[];for(;;){switch(t[n]){case")":return n++,T;case void 0:throw new SyntaxError("Unclosed argument list")}T.push(v()),s(Xv)}}function v(){let T=h();return T.type!=="mesg"?T:s(Jv)?{type:"narg",name:T.name,value:S()}:T}function y(){let T=[],R=0,H;for(;r(qv);){a("*")&&(H=R);let re=w(),F=_();if(F===null)throw new SyntaxError("Expected variant value");T[R++]={key:re,value:F}}if(R===0)return null;if(H===void 0)throw new SyntaxError("Expected default variant");return{variants:T,star:H}}function w(){s(Vv,SyntaxError);let T;return r(tc)?T=C():T={type:"str",value:c(Bv)},s(Yv,SyntaxError),T}function S(){if(r(tc))return C();if(t[n]==='"')return x();throw new SyntaxError("Invalid expression")}function C(){let[,T,R=""]=l(tc),H=R.length;return{type:"num",value:parseFloat(T),precision:H}}function x(){a('"',SyntaxError);let T="";for(;;){if(T+=c(Uv),t[n]==="\\"){T+=I();continue}if(a('"'))return{type:"str",value:T};throw new SyntaxError("Unclosed string literal")}}function I(){if(r(qp))return c(qp);if(r(Bp)){let[,T,R]=l(Bp),H=parseInt(T||R,16);return H<=55295||57344<=H?String.fromCodePoint(H):"\uFFFD"}throw new SyntaxError("Unknown escape sequence")}function W(){let T=n;switch(s(eb),t[n]){case".":case"[":case"*":case"}":case void 0:return!1;case"{":return z(t.slice(T,n))}return t[n-1]===" "?z(t.slice(T,n)):!1}function K(T,R){return T.replace(R,"")}function z(T){let R=T.replace(Wv,`
`),H=Gv.exec(T)[1].length;return new os(R,H)}}},os=class{constructor(t,n){this.value=t,this.length=n}};var rs={en:`## Every page

language_name = English
language = Language
points =
    { $count ->
        [one] point
       *[other] points
    }
my_balance =
    You { $side ->
        [debt] owe { $amount }
        [credit] are owed { $amount }
       *[square] are square
    }
a_balance =
    { $side ->
        [debt] owes { $amount }
        [credit] is owed { $amount }
       *[square] square
    }
not_an_amount =
    Type an amount of { $unit } above zero, with { $decimals ->
        [0] no decimals
       *[other] at most { $decimals } decimals
    }, such as { $example }.
main = Main
decks = Decks
books = Books
working = Working\u2026
dismiss = Dismiss
how_it_went = How it went
done = Done
currency = Currency
points_no_money = Points, no money
that_did_not_work = That did not work
copied = Copied
copy = Copy
close = Close
the_page_loads_again = The page loads again, and what you have typed into its forms is lost.
change_the_language_now = Change the language now?
change_it = Change it

## The server's refusals, reworded for players: by reason, by field or by code

refused_code_not_valid = That link or code is wrong, too old or already used. Get a new one.
refused_unauthenticated = This browser's sign-in is no longer valid.
refused_insufficient_scope = This browser was signed in with a limited link, which does not allow that.
refused_registration_closed = This server needs an invitation or a registration key that is still valid. Ask whoever runs it.
refused_forbidden = You are not allowed to do that.
refused_not_found = That is not there any more.
refused_no_such_player = There is no such player. The account may have been deleted.
refused_no_such_table = There is no such table, or it is private. Ask its players for the invite link.
refused_table_hidden = { hidden_so_no_invites }
refused_no_such_book = There is no such book, or you are not in it. Ask a member for the invite link.
refused_no_such_listed_card_set = There is no such card set.
refused_seat_reserved = The free seats are kept for other players.
refused_members_only = This table seats only the members of its book.
refused_stake_too_high = The book no longer allows this table's stake.
refused_stake_no_longer_allowed = { refused_stake_too_high }
refused_seat_taken = Somebody else has just taken that seat.
refused_table_full = { refused_seat_taken }
refused_already_seated = You are already sitting at this table.
refused_not_seated = You have no seat at this table.
refused_already_started = The game has started, so it cannot be cancelled.
refused_stale_decision = The game has moved on. Look at it again.
refused_not_your_turn = { refused_stale_decision }
refused_illegal_move = { refused_stale_decision }
refused_unknown_version = { refused_stale_decision }
refused_table_not_playing = This table has finished.
refused_table_not_finished = There is nothing to replay until a round has ended.
refused_invalid_deck = That deck cannot be played here. Choose another.
refused_player_in_round = You are in the middle of a game. Finish it or leave it first.
refused_member_in_play = A game in this book is still being played. Wait for it to finish.
refused_hand_over_before_deleting = You are the treasurer of a book that has other members. Open it under Books, and make another member the treasurer first.
refused_still_treasurer = Make another member the treasurer first.
refused_settle_before_deleting = You still owe or are owed money in a book. Settle that first.
refused_other_members = Somebody else is in this book now, so it cannot be closed.
refused_player_deleted = That names a player who has deleted their account, so it can no longer be entered.
refused_not_entitled = Only the member whom that costs can enter it, or a treasurer who gains nothing by it.
refused_consent_needed = In this book, only the member whom that costs can enter it.
refused_write_off_too_large = That debt has changed meanwhile. Look at it again.
refused_overpayment = That is more than the payer owes, or more than the other is owed.
refused_pays_themselves = Nobody pays themselves. Choose two different members.
refused_proposal_closed = That has been entered, rejected or withdrawn meanwhile.
refused_already_reversed = That has been reversed already.
refused_changes_no_balance = That would change nobody's balance.
refused_balance_too_large = That would take a balance past the most that a book can hold.
refused_in_the_future = That date is in the future.
refused_range_backwards = The period ends before it starts.
refused_precondition_failed = That was changed on another device meanwhile. Open it again first.
refused_too_large = That is too long to send.
refused_rate_limited = That was too many requests at once. Wait a minute, and try again.
refused_field_amount = That amount is too small or too large.
refused_field_amounts = { refused_field_amount }
refused_field_stake = { refused_field_amount }
refused_field_max_stake = { refused_field_amount }
refused_field_name = Type a name, on one line.
refused_invalid_request = Something that was entered is not valid. Check it, and try again.
refused_forfeit_pending = You are at a table with a forfeit. Wait for it to finish.
refused_removed_from_the_table = The table's creator has opened your seat. You can sit again only if they keep one for you.
refused_no_pause_with_an_absent_player = The table cannot be paused while a player is absent.
refused_seats_are_fixed = The game has started, so the seats can no longer be changed.
refused_may_only_open_kept_seats = A rematch keeps its seats for two minutes. Try again then.
refused_kept_seat_is_taken = { refused_seat_taken }
refused_terms_not_accepted = This table has a forfeit. Read its terms, and sit down again.
refused_passkey_not_valid = That passkey did not sign you in. It may have been removed from its account.
refused_no_such_device_code = That code is wrong, used or more than ten minutes old. Check it, or get a new one from your device.
refused_too_many_grants = Too many apps can use your account. End one on your Account page first.
refused_too_many_passkeys = You have as many passkeys as you may. Remove one first.
refused_passkey_not_made = The passkey was not added. Try again, on a device that has a PIN or a screen lock.
refused_bad_signature = The server did not accept this browser's signature, so nothing was done. Something may have changed meanwhile. Look at it again, and try once more.
refused_signature_required = That needs a signature, and this browser sent none. Reload the page, and try again.
refused_wrong_entropy = The server refused this browser's secret, though it is the one that your seat promised. The server has now seen it, so it cannot seal a deal. It is safest to leave this table.

## Requests

erased_name = (erased)
house_bot =
    { $kind ->
        [strong] Strong
       *[random] Random
    } bot { $number }
you_have_signed_out = You have signed out.
the_server_could_not_do_that = The server could not do that.
downloaded = Downloaded.
there_were_too_many_requests = There were too many requests at once.
the_server_did_not_answer_sentence = The server did not answer.
that_may_or_may_not = That may or may not have gone through. It is safe to try again: it will count only once.
try_again_in_a_moment = Try again in a moment.

## The lobby

your_turn = Your turn
rated_table_needs =
    A rated table needs a time for each move{ $game ->
        [mei] { "" }
       *[mediatore] , and a number of deals
    }.
invited_by = From { $name }
invitations = Invitations
show_more_invitations = Show more invitations
lobby = Lobby
welcome_name = Welcome, { $name }
pull_up_a_chair = Pull up a chair
two_card_games_against_friends = Two card games, against friends or house bots. After a game, check what its record proves.
play_game = Play { $game }
a_trading_card_duel_for_two = A trading card duel for two
tricks_and_secret_partners_for_four = Tricks and secret partners, for four
find_players = Find players
new_table_with_friends = New table with friends
mediatore_rules = Mediatore rules
mei_rules = Mei rules
leaderboards = Leaderboards
design_cards = Design cards
my_tables = My tables
all_my_games = All my games
you_have_not_sat_down_yet = You have not sat down yet.
show_more_of_my_tables = Show more of my tables
open_tables = Open tables
nobody_else_has_a_table_open = Nobody else has a table open.
show_more_to_join = Show more to join
show_more_to_watch = Show more to watch
the_page_is_still_loading = The page is still loading. Try again in a moment.
that_is_more_players_than = That is more players than the game has seats.
a_stake_in_this_book = A stake in this book is at most { $amount }.
new_table = New table
who_can_find_it = Who can find it
only_with_the_link = Only with the link
anyone = Anyone
time_for_each_move = Time for each move
no_clock_unless_staked = None (2 minutes if staked)
no_book_unless_staked = None (a new one if staked)
one_stake_is_worth_in = One stake is worth, in { $unit }
one_stake_is_worth = One stake is worth
nothing = Nothing: score only
table_name = Table name
keep_seats_for = Keep seats for
rated_with_no_house_bots = Rated, with no house bots
mazzo_keeps_accounts_and_moves = Mazzo keeps accounts and moves no money. House bots do not play for stakes.
create_table = Create table
deals = Deals
until_someone_leaves = Until someone leaves
taking_all_nine_tricks = Taking all nine tricks
adds_two_stakes = Adds two stakes
doubles_the_stakes = Doubles the stakes
card_set = Card set
turn_limit = Turn limit
finished = Finished
your_seat_is_kept = Your seat is kept
seats_are_kept = Seats are kept
seats_taken = { $count } of { $seats } seated
watch = Watch
in_play = In play
won_by_names = Won by { $names }
empty = Empty
forfeit_for_leaving_to_each = Forfeit, paid to each player who stays
no_forfeit = None
stakes_a_deal =
    { $count } { $count ->
        [one] stake
       *[other] stakes
    } a deal
allow_substitutes = Allow substitutes
house_rules_heading = House rules
each_pays_for_contract = { $contract }: each opponent pays
allow_signals = Allow signals
a_seat_is_open = A seat is open
paused = Paused
find_a_friend = Find a friend by name
more_friends = There are more. Type part of a name.
no_friend_found = Nobody by that name shares a book or has played with you. Send them the table's link instead.
seal_the_deals = Sealed: the server cannot choose the deals. A table for stakes always is

## Finding players

you_are_looking = You are looking for a game of { $game } in another tab or on another device.
stop_that_search = Stop that search
game_with_seekers =
    { $title }{ $count ->
        [0] { "" }
       *[other] { " " }({ $count } waiting)
    }
terms_of_a_seek =
    { $game ->
        [mei] One duel
       *[mediatore] Four deals
    }, with a minute for each move, and no stakes. The game starts as soon as there are enough players.
nobody_else_is_waiting_for_game = Nobody else is waiting for { $game }.
count_waiting = { $count } waiting
join_with_terms = Join: { $terms }
join = Join
the_search_has_ended = The search has ended
no_connection = No connection
looking_for_players = Looking for players
this_page_lost_touch = This page lost touch with the server, so nobody was matched with you.
it_was_cancelled = It was cancelled.
offline_while_seeking = The server does not answer. After { $seconds } seconds of that, you no longer count as waiting.
seekers_waiting =
    { $count } of { $seats } players { $count ->
        [one] is
       *[other] are
    } waiting, counting you. Keep this page open.
look_again = Look again
change_the_search = Change the search
you_are_already_looking = You are already looking for a game, in another tab or on another device.
replace_your_other_search = Replace your other search?
replace_the_search = Replace it
go_to_that_game = Go to that game
look_for_another = Look for another
its_clock_keeps_running = Its clock keeps running, and a player who runs out of time ranks last.
you_are_in_a_rated = You are in a rated game already
rated_the = Rated: the result changes my rating
find_a_game = Find a game
waiting_now = Waiting now
it_is_quiet_just_now = It is quiet just now. House bots are always ready, for a casual game.
play_bots_instead = Play bots instead
cancel = Cancel
seek_not_cancelled = With no connection your search cannot be cancelled. You can still be seated at a table for { $seconds } seconds.
rated_games_are_sealed = A rated game is sealed, so the server cannot choose its deals.
be_ready_when_matched = Once a game is found, you have 30 seconds to press Ready.

## Tables

your_turn_at_game = Your turn at { $game }
this_browser_blocks_notifications_from_mazzo = This browser blocks notifications from Mazzo. Allow them in its settings.
if_it_is_my_turn = If it is my turn while I look elsewhere
play_a_sound = Play a sound
show_a_notification = Show a notification
rated = Rated
casual = Casual
count_of_deals =
    { $count } { $count ->
        [one] deal
       *[other] deals
    }
no_fixed_length = no fixed length
all_nine_tricks_double_the_stakes = all nine tricks double the stakes
at_most_turns_turns = at most { $turns } turns
time_a_move = { $time } a move
no_clock = no clock
hours_left = { $hours } h
waiting_for_names = Waiting for { $names }\u2026
ready_warning = If anybody is not ready in time, the table ends.
absent = Absent
winners =
    { $names } { $count ->
        [one] wins
       *[other] share the win
    }
the_result = The result
the_rematch = The rematch
rules_of_the_deal = Four players get nine cards each. Four more, the monte, lie face down. From high to low the ranks are 3, 2, Ace, Re, Cavallo, Fante, 7, 6, 5, 4. There are no trumps: follow suit if you can.
rules_of_the_stakes = Only whole points count. In chiamo the partner wins or loses 3, and each opponent 4. Taking all nine tricks is cappotto, and pays more.
amount_a_stake = { $amount } a stake
pace_named =
    { $name ->
        [Relaxed] Relaxed
        [Quick] Quick
       *[Normal] Normal
    } pace
table_for_stakes = This table is for stakes: one stake is worth { $amount }. Nothing is dealt until everybody says that they are ready.
about_a_rated_table = Whoever leaves once the game has started, or runs out of time, ranks last.
the_last_move = The last move
moves = Moves
the_moves_so_far = The moves so far
show_earlier_moves = Show earlier moves
free_seat = Free seat
name_plays_through_application_which = { $name } plays through { $application }, which can see their cards.
a_draw = A draw
the_table_closed_with_no_result = The table closed with no result
you_win = You win!
you_have_given_up = You have given up your seat at the rematch, or are no longer in its book.
settle_up = Settle up
rematch = Rematch
replay_and_audit = Replay and audit
back_to_the_lobby = Back to the lobby
rules_of_the_points = An ace is worth a point. A 3, a 2 and each court card are worth a third. The last trick is worth a point, and takes the monte. Of the 11 points, 6 win. A bidder who gets the monte adds it to their hand, and discards four cards in its place. That is so in chiamo too. The highest bidder wins or loses these stakes:
rules_of_the_duel = Bring your opponent from 2000 life points to 0. You draw a card as your turn starts, unless you hold seven.
rules_of_a_turn = In a turn you may summon one Mei, put buffs under your Mei, and cast or set two spells or traps. Then attack once, or end the turn. In your first turn you must summon, may play one buff, and cannot attack.
rules_of_a_battle = A battle sets the attacker's ATK against the target's DEF. The weaker Mei goes to the graveyard, and its owner loses the difference. A tie loses both. With no Mei to defend, the whole ATK is lost in life points.
rules_of_buffs = A buff counts in one battle and is then spent. Cards that you set face down can answer an attack on you.
how_to_play_game = How to play { $game }
the_rules_of_game = The rules of { $game }
it_ends_the_game_for_everybody = It ends the game for everybody. Once cards are dealt, leaving does not save you from a loss.
leave_this_table = Leave this table?
leave_the_table = Leave the table
watching = Watching
reconnecting = Reconnecting\u2026
rules = Rules
leave = Leave
pace = Pace
decline_this_seat = Decline this seat?
it_is_then_open = It is then open to anybody who has the link.
decline_it = Decline it
declined = Declined.
cancel_this_table = Cancel this table?
it_closes_for_everybody = It closes for everybody, with no result.
cancel_the_table = Cancel the table
waiting_for_players = Waiting for players
kept_for_name = Kept for { $name }
stand_up = Stand up
seat_a_bot = Seat a bot
sit_down = Sit down
decline = Decline
cancel_this_table_button = Cancel this table
my_time_ran_out = Your time ran out, and a move was made for you. Three in a row lose your seat.
waiting_for_a_substitute_until = Absent: { $names }. If nobody comes within { $time }, the table finishes.
you_owe_nothing = You owe nothing for the deals that others have played.
about_a_pause =
    { $count ->
        [0] { "" }
       *[other] Asked for by { $others }.{ " " }
    }The clock stops once everybody has asked. Anybody can start it again, and so does a move.
pause_the_table = Pause the table?
ask_for_a_pause = Ask for a pause
stop_asking_for_a_pause = Stop asking for a pause
about_being_paused = No clock runs, for up to seven days in all. A move ends the pause.
resume = Resume
waiting_for_a_substitute = Waiting for a substitute\u2026
ready_warning_with_substitutes = Whoever is not ready in time loses their seat.
tag_for_a_pause = Pause?
rules_of_the_signals =
    { $signals ->
        [no] At this table there are no signals.
       *[yes] The leader may add a true signal:
    }
this_table = This table
about_opening_a_seat =
    { $name } is told, and { $taken ->
        [yes] cannot sit down again unless you keep them a seat
       *[no] anybody who may sit here can take it
    }.
open_this_seat = Open this seat?
open_it = Open it
open_the_seat = Open the seat
keep_it_for = Keep it for\u2026
you_can_open_a_kept = You can open a kept seat in { $time }.
seat_was_opened = Your seat at this private table has been opened, so you can no longer see it.
seats = Seats
house_rules =
    Each opponent pays { $solo } for solo, { $solissimo } for solissimo and { $arcisolissimo } for arcisolissimo.{ $signals ->
        [yes] { "" }
       *[no] { " " }There are no signals.
    }
about_the_forfeit = There is a forfeit. If you leave, miss a Ready or run out of time three times in a row, you cannot win, and you pay each player who stays { $amount } for each deal that nobody plays.
about_substitutes = If a player goes, a substitute can take their seat between deals.
leaving_with_substitutes = Your seat is opened to a substitute. Once cards are dealt, leaving does not save you from a loss.
forfeit_unless_replaced = If the table ends early, even after somebody replaces you, you pay a forfeit of up to { $amount }.
you_pay_a_forfeit_of_amount = You pay a forfeit of { $amount }.
last_call = Press Ready now, or you lose your seat.
with_house_rules = with house rules
why_to_stay = Stay until then: the forfeit goes to those who stay. If somebody sits down, you must say that you are ready, or you count as leaving.
sit_down_again = Sit down again, or you may owe the forfeit.
you_pay_a_forfeit = You pay a forfeit of up to { $amount }.
leaver_cannot_win =
    { $substitutes ->
        [yes] Unless you come back, you
       *[no] You
    } cannot win this table.
term_sealed = sealed
about_a_sealed_table =
    This table is sealed: your browser adds a secret to every shuffle, so the server and the other players cannot choose the deal.{ $game ->
        [mei] { "" }
       *[mediatore] { " " }Nobody cuts.
    } The server still sees all the cards.
table_needs_signatures = Every move here must be signed. This browser signs by itself, but a client that does not sign cannot take part.
a_game_is_found = A game is found: press Ready
ready_warning_when_matched = Everybody has 30 seconds, or the game counts for nobody.
leaving_before_a_matched_game = Nothing has been dealt, so the game ends and counts for nobody.
this_game_counts_for_nobody = This game counts for nobody
somebody_was_not_there = Somebody did not press Ready in time, so nothing was dealt and no rating changes.

## Accounts

whoever_has_a_device = Whoever has a device that you lost can still use your account. Keep only the devices, passkeys and apps that you still have.
sign_out_your_other_devices = Sign out your other devices?
sign_out_those_ticked = Sign out those ticked
the_one_that_you_typed = The one that you typed is used up. Without a new one, losing this device loses the account.
get_a_new_recovery_code = Get a new recovery code?
get_a_new_code = Get a new code
the_link_has_not_signed = The link has not signed you in yet
try_again = Try again
this_account_has_been_deleted = This account has been deleted
this_device_is_signed_out = This device is signed out
sign_in_has_ended = Its sign-in as { $name } was ended, or has expired.
go_on_without_it = Go on without it
you_are_in_a_game = You are in a game whose clock keeps running.
only_other_devices =
    You have no recovery code. Only { $devices } can get you back, and if you have lost { $count ->
        [one] it
       *[other] them
    }, the account is gone for good.
no_other_device =
    No other device can manage this account. { $hasCode ->
        [yes] Only a recovery code will get you back, so get a new one unless you are sure that you saved it
       *[no] You will lose it for good
    }.
the_first_device = The first device
unnamed_token = Unnamed token
your_name_decks_and_tokens = Your name, decks and tokens are erased for good. Your past games stay for the others, with no name.
you_leave_your_books_so = You leave your books, so you must be square in each. If you are the treasurer of a book that has other members, first make one of them the treasurer, on the book's Members tab.
delete_your_account = Delete your account?
delete_it_for_good = Delete it for good
your_account_is_deleted = Your account is deleted.
renamed = Renamed.
account = Account
this_browser_was_signed = This browser was signed in with a limited link, and cannot change the account.
your_name = Your name
rename = Rename
recovery_code = Recovery code
about_the_recovery_code =
    It gets your account back if you lose every device. You have { $has ->
        [yes] one
       *[no] none
    }.
replace_my_recovery_code = Replace my recovery code
get_a_recovery_code = Get a recovery code
leaving = Leaving
signed_out = Signed out.
sign_out = Sign out
delete_my_account = Delete my account
a_qr_code_of_the_link = A QR code of the link
sign_in_link = Sign-in link
it_works_once_for_ten_minutes = It works once, for ten minutes. Whoever opens it becomes you.
scan_this_on_the_other_device = Scan this on the other device
can_do_everything = Can do everything
powers_until = { $may }. Ends on { $time }
end_this_token = End this token?
whatever_uses_name_is_signed_out = Whatever uses \u201C{ $name }\u201D is signed out.
end_it = End it
the_token_has_ended = The token has ended.
copy_it_now = Copy it now: it is not shown again
the_new_token = The new token
devices_and_tokens = Devices and tokens
last_used_on_time = Last used on { $time }
not_used_yet = Not used yet
this_browser = This browser
end_name = End { $name }
end = End
sign_in_on_another_device = Sign in on another device
a_token_for_a_bot = A token for a bot
its_name = Its name
my_bot = My bot
it_ends = It ends
when_i_end_it = When I end it
in_a_week = In a week
in_90_days = In 90 days
it_may = It may:
make_the_token = Make the token
i_have_saved_it = I have saved it
the_one_that_you_have = The one that you have stops working at once.
replace_your_recovery_code = Replace your recovery code?
replace_it = Replace it
keep_it_somewhere_safe_outside = Keep it somewhere safe, outside this browser. It signs you in once, and is not shown again.
your_recovery_code = Your recovery code
keep_your_account = Keep your account
if_this_browser_forgets = If this browser forgets you, your games, decks and books go with it. A recovery code gets them back.
not_now = Not now
a_mac = a Mac
name_of_a_device = { $browser } on { $system }
a_browser = A browser
a_device = a device
switch_accounts = Sign out of { $name }, to use { $other }?
signed_in_as_name = Signed in as { $name }.
you_are_signed_in = You are signed in
go_to_the_lobby = Go to the lobby
who_is_playing = Who is playing?
continue = Continue
played_here_before = Played here before?
on_a_device = On a device that is signed in, open Account and choose \u201CSign in on another device\u201D. Or:
recovery_code_or_token = Recovery code or token
sign_in = Sign in
guest = Guest { $number }
registration_key = Invitation link or registration key
this_browsers_token_ends_wherever = This browser's token ends, wherever else it is used too. Decks that are not saved are lost.
get_a_recovery_code_first = Get a recovery code first
sign_out_anyway = Sign out anyway
saved_so_sign_out = I have saved it. Sign out
sign_out_question = Sign out?
this_browser_can_forget = This browser can forget your token, but that does not end it. With no other, you lose the account.
the_server_did_not_answer = The server did not answer
forget_it_here = Forget it here
play_with_no_stakes = Play with no stakes, and keep decks
play_for_stakes_and_write = Play for stakes, and write in books
manage_this_account_and_its_tokens = Manage this account and its tokens
quoted = \u201C{ $text }\u201D
go_back_without_signing_in = Go back without signing in
this_sign_in_cannot_go_on = This sign-in cannot go on
the_client_asked_wrongly = { $name } asked in a way that Mazzo does not allow ({ $error }), and has been given nothing. Going back tells it so.
name_asks_for_an_account = { $name } asks to use your Mazzo account. Make one or sign in, and then choose what to allow.
the_client_cannot_be_trusted = The app that sent you here has been given nothing, and Mazzo will not send you back to it. Its makers need to know this:
let_an_app_in = Let an app in
name_asks_for_your_account = { $name } asks to use your account
about_the_client =
    { $kind ->
        [application] This server's operator has registered this application.
        [site] Mazzo has not checked this site. Go on only if you came from it, and trust it.
       *[other] Mazzo cannot check this program. Go on only if you have just started it yourself.
    }
it_will_know_your_name =
    It will know that you are { $name }.{ $more ->
        [yes] { " " }It may also, unless you untick it:
       *[no] { "" }
    }
it_can_lose_your_money = It can play for money in your name, and you would owe what it loses.
your_seat_will_show_it = Your seat will tell the other players that it can see your cards.
you_can_end_it_later = It cannot rename or delete your account. You can end its access at any time, on your Account page.
deny = Deny
allow = Allow
answered_the_client =
    { $allowed ->
        [yes] You have let it in
       *[no] You have said no
    }
go_back_to_the_app = You can go back to the app or device now, and close this page.
a_device_asks_for_an_account = To let a device or a chat bot in, first make an account or sign in.
the_code_that_it_shows = The code that it shows
only_your_own_device = Go on only if you asked for this code yourself, and your own device or chat shows it. If somebody sent it to you, deny it: they would get into your account.
name_of_a_client =
    { $kind ->
        [loopback] A program on your computer ({ $name })
        [native] The app { $name }
        [device] A device or terminal
       *[other] { $name }
    }
about_ending_a_grant = { $name } will be signed out of your account, even in the middle of a game.
end_this_access = End this access?
the_access_has_ended = The access has ended.
apps_with_access = Apps that use your account
no_apps = None. A site, a chat bot or a terminal appears here once you let it in.
allowed_on_time = Allowed on { $time }.
end_the_access_of_name = End the access of { $name }
enter_a_devices_code = Enter a code from a device
passkey_here_already = This device already has a passkey for your account.
no_passkey_given = The browser gave no passkey. It was cancelled, or this device has none to give.
passkeys_need_https = There are no passkeys here, because browsers allow them only on a page whose address starts with https.
passkeys_need_a_name = There are no passkeys here, because this server's address is a number, and they need a name.
browser_without_passkeys = This browser has no passkeys.
passkey_added = The passkey is added.
about_removing_a_passkey = \u201C{ $name }\u201D will no longer sign you in. Devices that it has signed in stay signed in.
remove_this_passkey = Remove this passkey?
passkey_removed = The passkey is removed.
passkeys = Passkeys
about_passkeys = A passkey signs you in with your fingerprint, face or PIN, on any device that has it.
added_on_time = Added on { $time }.
remove_the_passkey_name = Remove the passkey { $name }
add_a_passkey = Add a passkey
the_passkey_name = The passkey \u201C{ $name }\u201D
sign_in_with_a_passkey = Use a passkey
no_public_address = Passkeys and signing in to other apps do not work here, because this server's operator has not set its public address.
only_at_the_public_address = Passkeys and signing in to other apps work only at { $link }, and this page is open at another address.
go_there_signed_in = Go there with this account
see_your_games = See your games, private ones too, with their stakes and results
see_your_cards = See your cards while you play, and your decks
see_your_books = See your books: who owes what, and why
only_your_name = Know your name, and nothing else
your_cards_mark = Your cards
your_money_mark = Your money
issued_by_the_operator = Issued by the operator
token_is_from_the_operator = The operator issued this token, or the one that it was made from. What it does at a table or in a book is marked so.
this_devices_key = This device's key
about_the_devices_key = This browser signs what you do at tables and in books, so a check can tell that from what anybody else does in your name. Each device has its own key, until you sign out. What you see here is public, and safe to share.
public_key = Public key
how_to_use_the_devices_key = To check that this key signed all that an export has in your name, run { $command } on it.
the_evidence_is_erased =
    This browser's signing key, secrets and receipts are erased.{ $failed ->
        [yes] { " " }So is the file of a failed check: download it first.
       *[no] { "" }
    }

## Mei

start_a_new_deck = Start a new deck
change_this_deck = Change this deck
list_for_a_saved_deck =
    The saved deck \u201C{ $name }\u201D is open.{ $edited ->
        [yes] { " " }Your unsaved changes to it are lost either way.
       *[no] { "" }
    }
which_deck_is_this_list_for = Which deck is this list for?
overwrite_it = Overwrite it
both_the_name = Both the name and the cards differ from those of the saved deck \u201C{ $name }\u201D.
overwrite_the_saved_deck = Overwrite the saved deck?
name_of_the_new_deck = Name of the new deck
deck_stays = \u201C{ $name }\u201D stays as it was saved.
save_as_a_new_deck = Save as a new deck
save_it = Save it
open_a_deck = Open a deck
my_decks = My decks
my_decks_of_other_sets = My decks of other sets
copy_a_ready_made_deck = Copy a ready-made deck
new = New
save_as = Save as\u2026
open_the_newer_version = Open the newer version
size_of_a_deck =
    { $count } { $count ->
        [one] card
       *[other] cards
    }
legal_deck_sizes = of 36 to 55
state_of_a_deck =
    { $state ->
        [saved] \u201C{ $name }\u201D is saved
        [edited] Editing \u201C{ $name }\u201D: changes not saved
        [changed] \u201C{ $name }\u201D was changed on another device
        [deleted] \u201C{ $name }\u201D was deleted on another device: not saved
       *[new] A new deck, not saved
    }
back_from_the_builder =
    Back to the { $page ->
        [find] search
       *[tables] table
    }
the_list_has_changed_since = The list has changed since these faults were found. Read it again.
only_part_of_the_list = Only part of the list is read.
every_line_is_read_but = Every line is read, but the deck is not legal yet.
and_count_more = And { $count } more.
name_of_a_copy = { $name } (copy)
face_down = face down
name_of_a_slot =
    { $zone ->
        [buff] Buff
        [spell] Spell
       *[mei] Mei
    } { $number }
side_of_the_field =
    { $far ->
        [yes] Far
       *[no] Near
    } side: { $name }
play_a_buff =
    Face { $face ->
        [down] down
       *[up] up
    }
shape =
    { $shape ->
        [rock] Rock
        [paper] Paper
       *[scissors] Scissors
    }
ready_for_the_duel = Ready for the duel?
attack_on_my_mei = { $attacker } ({ $attack } ATK) attacks your { $target } ({ $defense } DEF)!
attack_on_me = { $attacker } ({ $attack } ATK) attacks you directly!
may_summon = summon
may_play_spells =
    play { $count } { $count ->
        [one] spell or trap
       *[other] spells or traps
    }
turn_with_moves = Turn { $turn }. Pick a marked card. You can still { $moves }.
turn_without_moves = Turn { $turn }. Nothing is left to play: end the turn.
changed_figures = { $figures } now, { $printed } as printed.
about_attacking = ATK against DEF: the weaker Mei falls. Attacking ends your turn.
about_setting =
    { $castable ->
        [yes] Cast it now, or set
       *[no] It has no use right now, but you can set
    } it for later.
buffs = Buffs
spells = Spells
traps = Traps
one_name_fewer = One { $name } fewer
one_name_more = One { $name } more
my_deck = My deck
replace_your_unsaved_deck = Replace your unsaved deck?
your_changes_to_name_will = Your changes to { $name } will be lost.
keep_both = Keep both
delete_this_deck = Delete this deck?
name_leaves_your_saved_decks = { $name } leaves your saved decks.
delete_it = Delete it
deleted = Deleted. Save it again to undo that.
deck_builder = Deck builder
choose = Choose\u2026
deck_name = Deck name
delete = Delete
duel_a_bot_with_it = Duel a bot with it
this_deck = This deck
save_deck = Save deck
starter = Starter
your_deck = Your deck
build_a_deck = Build a deck
the_duel = The duel
hand_of = { $name }'s hand
back = Back
pick_a_target = { $verb }: pick a green card.
a_card_in_your_graveyard = A card in your graveyard
notices = Notices
the_list_is_read = The list is read.
no_card_in_that_list = No card in that list could be read, so the deck is as it was.
or_paste_a_list = Or paste a list
read_the_list = Read the list
a_face_down_card = A face-down card
cards_in_hand = Hand { $hand_size }
cards_in_deck = Deck { $deck_size }
life = life
cards_in_graveyard = Graveyard { $length }
graveyard_of = { $name }'s graveyard
the_face_down_card = the face-down card
summon = Summon
set_face_down = Set face down
cast = Cast
activate = Activate
attack_directly = Attack directly
attack = Attack
end_turn = End turn
let_the_battle_happen = Let the battle happen
it_was_saved_on_another = It was saved on another device after you opened it here.
this_deck_has_changed = This deck has changed
replace_that_version = Replace that version
throw_first = Bring your opponent's life to 0. First, rock, paper, scissors: the winner starts.
pick_a_marked_face_down = Pick a marked face-down card to answer.
no_face_down_card = No face-down card of yours can answer.
summon_first = Your turn. Pick a Mei to summon from your hand: a card with ATK and DEF.
play_buffs = play buffs
use_a_set_card = use a set card
attack_with_a_mei = attack with a Mei on your field
it_goes_under_a_mei = It goes under a Mei of yours: face down hides it.
it_is_not_your_turn = It is not your turn to play it.
it_is_used_by_itself = It is used by itself, in a battle.
it_has_nothing_to_act = It has nothing to act on now.
only_a_face_down_spell = Only a face-down spell or trap can answer an attack.
nobody_attacks_in_their_first_turn = Nobody attacks in their first turn.
you_have_summoned = You have summoned in this turn already.
your_three_mei_slots_are_full = Your three Mei slots are full.
both_your_spell_slots_are_full = Both your spell slots are full.
you_have_played_two_spells = You have played two spells or traps in this turn.
your_first_turn_allows_only = Your first turn allows only one buff.
each_of_your_mei = Each of your Mei has a buff already.
it_needs_a_mei = It needs a Mei on your field.
part_of_a_file = { $kind }
spell_or_trap = { $kind }
continuous = continuous

## Books

how_to_verify_a_book = For a check of your own, run { $command } on the bundle, which has the book and all its tables. A receipt lets you show later that nothing up to today was changed.
in_all_you_owe_amount = In all, you owe { $amount }.
in_all_you_are_owed_amount = In all, you are owed { $amount }.
about_consent = Without this, the treasurer can charge any member without asking. Once it is on, it stays on.
invitation_to_a_book = An invitation to \u201C{ $name }\u201D
facts_of_a_book =
    This book has { $count } { $count ->
        [one] member
       *[other] members
    }, and is kept in { $currency } by { $treasurer }.
what_a_book_is = A book is a group's running account of stakes. Its members see each other's names and balances. You can leave whenever you are square.
wins_and_losses_differ =
    That is { $amount } more { $moreWon ->
        [yes] won than lost
       *[no] lost than won
    }. They must be equal.
won_or_lost_by =
    { $name } { $way ->
        [won] won
       *[lost] lost
    }
about_a_write_off = { $from } owes { $to } { $amount }. A deleted account can neither pay nor be paid here, so this cancels the debt. It cannot be undone.
from_pays_to_amount = { $from } pays { $to } { $amount }
part_to_be_confirmed = Of that, { $amount } is to be confirmed
to_undo_line = To undo { $line }: { $amounts }
withdraw_or_reject_it =
    { $own ->
        [yes] Withdraw
       *[no] Reject
    } it
withdraw_or_reject_this =
    { $own ->
        [yes] Withdraw
       *[no] Reject
    } this?
the_book_is_now_called_name = The book is now called \u201C{ $name }\u201D.
another_device_has_changed_this = Another device has changed this
replace_that_with_mine = Replace that with mine
this_cannot_be_undone = This cannot be undone.
undoes_line = Undoes { $line }
the_treasurer_can_charge_any = The treasurer can charge any member without asking, so the members must trust them.
kind_of_line =
    { $kind ->
        [payment] Payment
        [payment-reversal] Payment reversed
        [reversal] Line reversed
        [dispute] Dispute
        [result] Game played elsewhere
       *[adjustment] Adjustment
    }
written_off = Written off: the account was deleted
round_round_of_a_table = Round { $round } of a table
reference_to_a_line = \u201C{ $title }\u201D ({ $time })
the_same_is_already_waiting = The same is already waiting for approval.
the_same_was_entered_on_time = The same was entered on { $time }.
balances = Balances
each_members_balance = Each member's balance
player = Player
won = Won
balance = Balance
tag_for_you = you
treasurer = treasurer
tables = Tables
none_yet = None yet.
show_earlier_tables = Show earlier tables
is_the_book_right = Is the book right?
checking_every_line_and_every_table = Checking every line and every table\u2026
book_is_not_proved = Not proved: a check failed, or a table is missing.
the_checks = The checks
download_the_bundle = Download the bundle
download_a_receipt = Download a receipt
owed = Owed
lines = Lines
add_a_game = Add a game
members = Members
audit = Audit
new_table_in_this_book = New table in this book
this_book = This book
you_are_no_longer = You are no longer a member of this book.
this_book_is_closed = This book is closed, and has no members.
no_longer_a_member = No longer a member
closed = Closed
proposals_waiting_to_approve = { $proposals_waiting } to approve
waiting_for_your_approval = Waiting for your approval
older_books = Older books
my_books = My books
a_book_is_a_groups = A book is a group's running account. Mazzo keeps accounts and moves no money.
my_lines_in_all_my_books = My lines in all my books
open_a_book = Open a book
name = Name
thursday_club = Thursday club
open_book = Open book
that_invite_link_does_not_work = That invite link does not work. Ask a member for a new one.
join_the_book = Join the book
invite_link = Invite link
this_book_needs_a_treasurer = This book needs a treasurer
its_treasurer_has_deleted_their_account = Its treasurer has deleted their account. Any member can take over, and nobody can join until one does.
become_the_treasurer = Become the treasurer
you_then_run_the_book = You then run the book: its settings, its members and its invite link. Agree on it with the others first.
you_are_the_treasurer = You are the treasurer.
make_treasurer = Make treasurer
they_then_run_the_book = They then run the book, and only they can hand it back.
name_is_the_treasurer = { $name } is the treasurer.
remove = Remove
they_lose_the_book = They lose the book and its tables, and the invite link is replaced. Their balance stays: { $balance }.
name_is_removed = { $name } is removed.
close_this_book = Close this book
everybody_must_be_square = Everybody must be square. You leave it, and nobody can join it again. You keep your own lines, so download the whole statement first if you want it.
the_book_is_closed = The book is closed.
leave_this_book = Leave this book
you_must_be_square = You must be square. You keep your own lines, and need an invite to come back.
you_have_left_the_book = You have left the book.
newcomers = Newcomers
the_book_is_closed_to_newcomers = The book is closed to newcomers.
anybody_who_has_the_invite = Anybody who has the invite link can join.
get_a_new_link = Get a new link
any_earlier_link_stops_working = Any earlier link stops working.
there_is_a_new_invite_link = There is a new invite link.
close_to_newcomers = Close to newcomers
nobody_can_join_until = Nobody can join until you get a new link. Its members go on as before.
closed_to_newcomers = Closed to newcomers.
settings = Settings
fill_in_what_name_won = Fill in what { $name } won or what they lost, not both.
fill_in_who_won = Fill in who won and who lost.
propose_this = Propose this?
propose_it = Propose it
a_game_played_elsewhere = A game played elsewhere
what_it_was = What it was
another_game = Another game
no_game = No game: an adjustment
when = When
description = Description
at_annas_kitchen_table = At Anna's kitchen table
in_unit = In { $unit }
lost = Lost
propose = Propose
counts_once_confirmed = { $what }. It counts once { $name } confirms it.
ask_for_this_to_be_confirmed = Ask for this to be confirmed?
ask = Ask
record_this_payment = Record this payment?
record_it = Record it
recorded_on_time = Recorded on { $time }: { $what }.
write_off_this_debt = Write off this debt?
write_it_off = Write it off
the_debt_is_written_off = The debt is written off.
write_off = Write off
deleted_account = Deleted account
to_be_confirmed = To be confirmed
i_have_paid = I have paid
mark_as_paid = Mark as paid
who_should_pay_whom = Who should pay whom
everybody_is_square = Everybody is square.
record_another_amount = Record another amount
paid_by = Paid by
paid_to = Paid to
amount_in_unit = Amount in { $unit }
note = Note
optional = Optional
record_payment = Record payment
played_on_date = Played on { $date }
proposed_by = From { $name }, { $time }
you_confirm_that_you_got_cost = You confirm that you got { $cost }
it_costs_you_cost = It costs you { $cost }
approve_this = Approve this?
approve_it = Approve it
approved = Approved. It still waits for { $names }.
it_is_entered_in_the_book = It is entered in the book.
it_will_not_be_entered = It will not be entered.
waiting_for_you = Waiting for you
waiting_for_approval = Waiting for approval
withdraw = Withdraw
reject = Reject
cannot_be_entered = Cannot be entered: it names a deleted account
waits_for_names = Waits for { $names }
approve = Approve
entered_in_another_way = Entered in another way, or a player in it deleted their account
withdrawn = Withdrawn
rejected_by_name = Rejected by { $name }
not_entered = Not entered
show_earlier_proposals = Show earlier proposals
always_need_consent = Always need consent?
turn_it_on = Turn it on
saved = Saved.
highest_stake_in_unit = Highest stake, in { $unit }
no_limit = No limit
save = Save
always_need_the_consent = Always need the consent of those whom a line costs
download_spreadsheet = Download spreadsheet
download_csv = Download CSV
statement = Statement
from = From
until = Until
you_ask_to_undo_it = You ask to undo it.
dispute_this_line = Dispute this line?
dispute_it = Dispute it
what_is_wrong_with_it = What is wrong with it?
no_reason_given = No reason given
that_will_be_owed_again = That will be owed again.
reverse_this_payment = Reverse this payment?
reverse_it = Reverse it
the_payment_is_reversed = The payment is reversed.
reversed = Reversed
disputed = Disputed
reverse = Reverse
dispute = Dispute
by_name = By { $name }
approved_by_names = Approved by { $names }
show_earlier_lines = Show earlier lines
balances_at_both_ends = Balances at both ends of the period
opening = Opening
closing = Closing
you = You
tag_for_a_deleted_account = deleted account
former_member = former member
a_stake_is_at_most_amount = A stake is at most { $amount }.
a_stake_can_be_any_amount = A stake can be any amount.
nobody_can_be_made = Nobody can be made to owe what they did not play for or agree to, not even by the treasurer.
another_member = Another member
a_payment = { $from } paid { $to } { $amount }
that_takes_effect_once_all = That takes effect once all who lose by it have approved.
that_costs_only_you_so = That costs only you, so it takes effect at once.
proposed = Proposed. It waits for { $names }.
repeat_of_an_attempt = If that was your attempt that got no answer, repeating it counts only once.
counts_twice = This would count a second time.
a_tables_forfeit = A table's forfeit
need_signatures = Need a signature on everything that a member does
about_needing_signatures = Then every payment, approval and move shows whose key made it. This browser signs by itself, but clients that do not sign cannot take part. This choice can never be changed.
book_needs_signatures = Everything that a member does in this book and at its tables must be signed, and that never changes. This browser signs by itself, but clients that do not sign cannot take part.
book_needs_no_signatures = This book does not need signatures, and that never changes. This browser signs anyway.
the_book_agrees_with_this_browser = The book's record is whole, and agrees with all that this browser signed and kept.
when_a_key_changed = When a member's key changed
about_key_changes = Another device or a new sign-in gives a new key, and so would a forgery. Ask the member whether the key is theirs.
began_to_use_a_key = A new key first signed for { $name } on { $time }.

## My games

i_won =
    You { $count ->
        [one] won
       *[other] shared the win
    }
others_won = { $names } won
no_winner =
    { $reason ->
        [cancelled] Cancelled
        [never_filled] Never started
        [completed] A draw
        [closed] Closed by the operator
        [work_limit] Stopped at the bots' limit
       *[other] No result
    }
count_of_stakes =
    { $figure } { $count ->
        [one] stake
       *[other] stakes
    }
any = Any
my_games = My games
filters = Filters
game = Game
played_with = Played with
book = Book
no_finished_game_fits = No finished game fits.
loading = Loading\u2026
download_them_all = Download them all
press_a_game_to_replay_it = Press a game to replay it.
show_earlier_games = Show earlier games

## Mediatore

call_this_card = Call the { $card }?
call_it = Call it
score_heading =
    Score{ $count ->
        [0] { "" }
        [one] , over { $count } deal
       *[other] , over { $count } deals
    }
deal = Deal
part_with_a_card =
    { $phase ->
        [give] Give
       *[discard] Discard
    } the { $card }
name_of_a_suit =
    { $suit ->
        [D] denari (coins)
        [C] coppe (cups)
        [S] spade (swords)
       *[B] bastoni (clubs)
    }
discard_alone = The card that you called was in the monte, so you play alone. Discard { $count } cards into the monte.
discard =
    Discard { $count }{ $count ->
        [4] { "" }
       *[other] { " " }more
    } { $count ->
        [one] card
       *[other] cards
    } into the monte. Whoever takes the last trick gets their points.
ready_for_a_deal =
    Ready for the { $round ->
        [0] first
       *[other] next
    } deal?
signal_knock = knock
signal_fly = fly
signal_stroke = stroke
name_of_a_card =
    { $rank ->
        [R] Re
        [C] Cavallo
        [F] Fante
        [A] Ace
       *[other] { $rank }
    } of { $suit }
which_deal =
    Deal { $deal }{ $deals ->
        [0] { "" }
       *[other] { " " }of { $deals }
    }
the_card_table = The card table
takes_it = Takes it
the_monte_shown = The monte, shown
monte = Monte
deck = Deck
called = Called: { $card }
from_the_monte = From the monte
in_the_monte = In the monte
last_trick = Last trick: { $name }
dealer = Dealer
pass = Pass
partner = Partner
giver = Giver
points_in_short = pt
show_earlier_deals = Show earlier deals
the_score_sheet = The score sheet
total = Total
pick_a_card_in_your_hand = Pick a card in your hand
signal_with_your_lead = Signal with your lead
no_signal_to_the_others_optional = No signal to the others (optional)
hand = Hand
where_to_cut = Where to cut
cut_at_at = Cut at { $at }
wins_or_loses_pays = wins or loses { $pays }
ready = Ready
high_to_low = High to low: 3, 2, A, R, C, F, 7 to 4.
cut_the_deck_before_the_deal = Cut the deck before the deal. One place is as good as another.
bid_if_you_can_take = Bid if you can take 6 of the 11 points, or pass. 3s, 2s and aces are strong. The monte is 4 spare cards.
call_a_partner = Call a card that you lack, such as a 3, the highest. Its holder becomes your secret partner.
call_a_card = Call a card that you lack, such as a 3, the highest. Its holder must hand it to you.
give_name_one_card = Give { $name } one card, in return for the one that you called.
you_lead = You lead: play any card. The highest of its suit takes the trick. { $order }
follow_suit = Follow suit: play one of your { $suit }. { $order }
you_have_no_suit_so = You have no { $suit }, so play any card. It cannot take the trick.
not_your_turn = It is not your turn. { $prompt }
no_card_is_played_yet = No card is played yet. { $prompt }
the_card_cannot_be_played = The { $card } cannot be played: you hold { $suit }, and must follow suit.
a_signal_must_be_true = A signal must be true, and \u201C{ $signal }\u201D is not, after the { $card }.
chiamo_pays = 5, or 12 alone
chiamo_means = Call a card: its holder is your secret partner.
mediatore_pays = 22 or 24
mediatore_means = Alone, with the monte and a card that you call.
solo_means = Alone, with the monte.
solissimo_means = Alone. You only look at the monte.
arcisolissimo_means = Alone. Nobody sees the monte.
knock_means = play your highest and lead it back
fly_means = I have no more of this suit
stroke_means = I have one or two low ones left
forfeit = Forfeit

## Ratings

rated_games =
    { $games } rated { $games ->
        [one] game
       *[other] games
    }{ $provisional ->
        [yes] , provisional
       *[no] { "" }
    }
rating_from_games = { $rating } from { $games }
this_game_has_changed_no_rating = This game has changed no rating.
ratings = Ratings
about_the_question_mark = A ? marks a provisional rating.
provisional = Provisional
games = Games
show_provisional_ratings = Show provisional ratings
a_rating_is_provisional = A rating is provisional, and has a ?, until enough games have settled it.
nobody_has_finished_a_rated = Nobody has finished a rated game of { $game } yet.
nobody_has_an_established_rating = Nobody has an established rating at { $game } yet.
show_more_players = Show more players
my_profile = My profile
no_rated_game_yet = No rated game yet.
recent_games = Recent games
none_that_you_can_see = None that you can see.
show_more_games = Show more games
the_rating_went_from_start = The rating went from { $start } to { $rating }. The last game changed it by { $change }.

## Replays

how_to_verify_a_table = This page comes from the server too. For a check of your own, keep the export, and run { $command } on it or drop it on the verifier, a page that needs no server.
no_card_was_dealt = No card was dealt at this table, so there is nothing to replay.
round_and_deal = { $round }: deal { $deal }
round_without_a_deal = { $round }: not scored
link_with_an_invite = This table is private. The link holds its invite, so whoever has the link sees the whole table. The address in your browser's bar does not.
link_without_an_invite = This table is private, so the link works only for its players and the members of its book. Ask a player for one that works for anybody.
life_points = Life points
stakes = Stakes
title_over_the_game = { $title } over the game. The list below gives them at this move.
passed = Passed:
failed = FAILED:
checking = Checking\u2026
checked_by_this_browser = Checked by this browser
the_servers_audit = The server's audit
download_the_export = Download the export
game_replay = { $game } replay
replay_controls = Replay controls
first_move = First move
previous_move = Previous move
pause = Pause
play = Play
next_move = Next move
last_move = Last move
move_step_of_length = Move { $step } of { $length }
round = Round
seen_by = Seen by
all_hands = All hands
share = Share
link_to_this_move = Link to this move
what_is_proved = What is proved
the_server_finds_the_moves_legal = By the server's own audit, every move was legal and the scores follow from the moves.
the_servers_audit_failed = The server's own audit finds a fault in this table, so nothing is proved.
the_server_gives_no_record = The server gives no record of this table.
download_the_verifier = Download the verifier

## Evidence

storage_is_unavailable = This browser's storage is blocked or full. You can play and sign, but a reload loses your key, secrets and receipts. The next round is then not sealed, and a changed record may go unnoticed.
storage_has_failed = This browser's storage has just failed. Try again, and it goes on without it.
this_browser_checked_the_record = This browser checked the record.
the_record_was_not_checked = The record has not been checked.
the_deals_were_sealed = The deals were sealed.
the_deals_were_not_sealed = The deals were not sealed, so they are not proved fair.
a_record_failed_its_check =
    { $kind ->
        [book] A book's record failed this browser's check.
       *[table] A game's record failed this browser's check.
    }
secret_was_kept_back = This browser did not reveal your secret, so you are not ready.
after_a_secret_is_kept_back = With your secret, the server could have chosen the deal. Nothing was sent. You can leave the table, or its clock will count you as absent.
what_was_found =
    { $code ->
        [server_key_changed] It is signed with a new server key, and the key that this browser knows has not vouched for it.
        [history_changed] The history is not the one that the server showed this browser before.
        [copy_differs] You were shown something other than what the record says.
        [entropy_changed] Your seat does not have the deck, or the share in the shuffle, that this browser sent.
        [secret_unused] You sent your secret, and the server left it out of the shuffle.
        [command_missing] Something that you did, and that the server accepted, is missing.
        [command_repeated] Something that you did once is recorded twice.
        [command_unsigned] Something in your name has no signature. Either you used a client that does not sign, or the server sent it: on a suspension, or as a forgery.
        [unsafe_to_reveal] The server asked for it without showing that the seats, and the terms that you agreed to, are fixed.
       *[export_unsound] The record is missing or has been altered: its hashes, signatures or shuffles do not hold.
    }
what_was_remarked =
    { $code ->
        [secret_unused] A secret that you sent was not used. The server had refused it, not answered, or lost it in an outage.
        [command_missing] Something that you sent is not recorded. The server had refused it, not answered, or lost it in an outage.
        [command_unsigned] Something in your name has no signature, and is dated before this browser had its key. A client that does not sign explains that, but only you know whether it was you.
       *[history_changed] The server said that it had lost a few moments of play, and the record differs there from what you saw.
    }
see_event = See event { $version }.
about_the_evidence_file = One file has what this browser kept, and the record if the server gave it. It holds no private key. Anybody can check the record with { $command }, or with the verifier.
download_the_evidence = Download the evidence
the_evidence_file_is_gone = This browser could not keep the file. Open the table or the book again, to check it anew.
go_to_the_table_or_book =
    { $kind ->
        [book] Go to the book
       *[table] Go to the table
    }
see_the_warning_above = This browser's check failed. The warning at the top of the page says why.
dismiss_the_warning = Dismiss the warning
dismiss_this_warning = Dismiss this warning?
about_dismissing_a_failure =
    { $kind ->
        [book] The book's audit still has it and its file, until you sign out.
       *[table] The table's page still has it and its file, until you sign out.
    }
trust_the_new_key = Trust the new key
trust_the_servers_new_key = Trust the server's new key?
about_trusting_a_new_key = Do so only if whoever runs the server has told you that its key was lost or replaced. Download the evidence first.
the_new_key_is_trusted = From now on this browser trusts the new key.
signed_with_unknown_keys =
    { $count ->
        [one] A key that this browser does not know signed in your name.
       *[other] { $count } keys that this browser does not know signed in your name.
    } Another device of yours explains that, and so does an earlier sign-in here. Account shows each device its own key, to compare.
ready_will_not_seal =
    { $why ->
        [none] Your seat has promised no secret, so you do not seal this round. You will seal the next.
        [spent] Your seat's secret was sent before and cannot be used again, so this round will not be sealed.
       *[elsewhere] This browser lacks your seat's secret. Press Ready on the device that you used before, or this round will not be sealed.
    }
do_not_settle_yet = If money is at stake, do not settle yet. Send the file to the other players.
the_records_key = The server's key, to give to a verifier
you_sealed_the_deals = Your browser helped to shuffle, so nobody could choose the cards that you were dealt.

## Card sets

faults_in_a_sheet =
    { $file } has { $count } { $count ->
        [one] fault
       *[other] faults
    } to mend{ $more ->
        [yes] , of which the first are shown
       *[no] { "" }
    }.
sheet_without_faults =
    { $count } { $count ->
        [one] card
       *[other] cards
    }, with no fault{ $notes ->
        [yes] , but read the notes below
       *[no] { "" }
    }.
file_not_text = The file is { $why }.
every_card_has_both = Every card has both. Its kind is mei, buff, spell or trap.
for_a_mei = For a Mei. A buff raises one of the two.
for_a_spell_or_trap = For a spell or trap. At most one may need a target.
yes_for_a_spell = Yes, for a spell that stays in play. It has only aura and upkeep.
a_ready_made_deck = A ready-made deck of 36 to 55 cards, with each card's copies.
life_points_and_cards = Life points and cards.
a_meis_attack_and_defense = A Mei's attack and defense, for this turn. Or: opponent.
an_opposing_card = An opposing card. Or: buff, spell.
a_mei_goes_back = A Mei goes back to the hand. Or: own.
from_your_graveyard_a_mei = From your graveyard, a Mei to the field or a card to your hand.
ends_the_attack_on_you = Ends the attack on you.
changes_every_mei_of_that_side = Changes every Mei of that side.
as_each_of_your_turns_starts = As each of your turns starts. Or: damage.
how_to_write_a_card = How to write a card
columns = Columns
rows_above_the_header = Rows above the header can give the set's name and max_copies. A row or column that starts with # is a comment.
effects = Effects
nothing_is_saved_yet = Nothing is saved yet.
duel_a_friend = Duel a friend
duel_a_bot = Duel a bot
download = Download
link_to_share = Link to share
that_file_is_over_1_mb = That file is over 1 MB. Take any pictures out of it, or save it as CSV.
untitled = Untitled
the_set_is_saved = The set is saved.
name_leaves_your_list = { $name } leaves your list. Its link, and the decks and games that use it, go on working.
remove_this_set = Remove this set?
remove_it = Remove it
removed = Removed.
design_a_card_set = Design a card set
write_one_card_on_each = Write one card on each row of a spreadsheet. You see how they look before anything is saved.
download_a_template = Download a template
download_the_starter_set = Download the starter set
your_sheet = Your sheet
my_sets = My sets
remove_name = Remove { $name }
choose_it_again_or_another = Choose it again, or another
save_this_set = Save this set

## Joining a server

this_server_is_private = This server is private
about_a_private_server = Only its members can see its players and games. To join, you need an invitation from whoever runs it.
you_are_invited = You are invited
about_an_invitation = Choose the name that the other players will see. The invitation works once.
join_this_server = Join
invited_while_signed_in = This browser is already signed in as { $name }. An invitation is for making a new account.
keep_this_account = Keep this account
sign_out_and_join = Sign out, and make a new account
that_is_no_invitation = { refused_registration_closed }
refused_name_reserved = That name could pass for the server's own. Choose another.
refused_invitation_spent = That invitation has been used, or has expired. If you used it, sign in. Otherwise, ask whoever runs this server for a new one.

## Blocks, reports and what the operator did

block = Block
unblock = Unblock
report = Report
block_or_report = Block or report a player
block_name = Block { $name }?
about_blocking = Their invitations stop reaching you, those already sent too, and you are never matched with them. They are not told. You can undo it on your Account page.
you_have_blocked_name = You have blocked { $name }.
you_have_unblocked_name = You have unblocked { $name }.
blocked_players = Blocked players
you_have_blocked_nobody = You have blocked nobody.
report_name = Report { $name }
about_reporting =
    Whoever runs this server reads your report, with your name{ $atTable ->
        [yes] {" "}and a link to this table
       *[no] {""}
    }. The player is not shown it.
what_happened = What happened
send_the_report = Send the report
the_report_is_sent = Your report is sent.
this_cannot_be_blank = Write something here.
you_are_suspended = Whoever runs this server has suspended your account: \u201C{ $reason }\u201D
what_a_suspended_player_can_do = You cannot play, but you can still see your games and settle your books.
your_name_is_locked = Whoever runs this server has erased and locked your name, so you cannot choose another.
what_the_operator_did = What the operator did
see_the_table = See the table
show_more = Show more
an_act_of_the_operator =
    { $action ->
        [suspend] Account suspended
        [lift_suspension] Suspension lifted
        [lock_name] Name locked
        [unlock_name] Name unlocked
        [erase_name] Name erased
        [issue_token] New token issued
        [end_token] Token ended
        [end_all_tokens] All tokens ended
        [purge] Storage purged
        [void_round] Round voided
        [close_table] Table closed
        [hide_table] Table hidden
        [show_table] Table shown again
        [unrate_table] Table taken out of the ratings
        [erase_table_name] Table's name erased
        [retry_audit] Audit run again
        [dismiss_audit] Failed audit dismissed
        [hand_over_book] Book given a new treasurer
        [create_application] Application added
        [rotate_application_key] Application's key replaced
        [suspend_application] Application suspended
        [resume_application] Application's suspension lifted
        [change_redirects] Application's redirects changed
        [create_invitation] Invitation made
        [withdraw_invitation] Invitation withdrawn
        [resolve_report] Report resolved
        [dismiss_report] Report dismissed
        [reopen_report] Report reopened
        [retry_job] Job run again
        [dismiss_job] Failed job dismissed
        [rotate_signing_key] Signing key replaced
       *[other] { $action }
    }
storage = Storage
size_of_most = { $size } of { $most }
added_today = Added today
card_sets = Card sets
about_my_storage = Past a quota you can start nothing new, but your games finish and your books can be settled.
slowed_past_the_quota = You are past your storage quota, so this server takes your changes slowly. Try again in { $minutes } min.
too_often = You have done that as often as this server allows for now. Try again in { $minutes } min.
how_a_table_ended =
    { $reason ->
        [closed] Closed by the operator
        [work_limit] Stopped at the bots' limit
       *[other] { finished }
    }
hidden = Hidden
this_table_is_hidden = Whoever runs this server has hidden this table from outsiders.
hidden_so_no_invites = Whoever runs this server has hidden this table, so nobody else can be invited.
taken_out_of_the_ratings = The operator has taken this game out of the ratings, and what it changed is given back.
games_taken_out_of_a_rating =
    The operator has taken { $count ->
        [one] one game
       *[other] { $count } games
    } out of the ratings. The chart shows each giving back as a step.

## The operator's console

operators_console = Operator's console
operators_token = Operator's token
about_the_operators_token = This is for whoever runs the server. The token is the setting MAZZO_OPERATOR_TOKEN. This browser does not store it, so a reload or another tab asks again.
not_the_operators_token = That is not this server's operator's token.
open_the_console = Open the console
lock_the_console = Lock
health = Health
players = Players
reports = Reports
applications = Applications
failures = Failures
log = Log
status = Status
reason = Reason
reason_if_any = Reason (optional)
players_read_the_reason = The players whom this touches can read the reason. It is logged for good, so put no names in it.
that_is_done = Done.
no_acts = The operator has done nothing here yet.
the_store_is_down = The store takes no writes. Nobody can play until it does.
the_store_is_nearly_full = The store is nearly full. New tables, uploads and registrations are refused. Purge under Storage, or raise the memory limit.
the_archive_is_down = The archive of finished tables cannot be used.
the_archive_lacks_tables =
    The archive lacks { $count ->
        [one] one finished table
       *[other] { $count } finished tables
    }.
this_server = This server
memory = Memory
the_store = Store
the_archive = Archive
up_or_down =
    { $up ->
        [yes] Working
        [no] Not working
       *[none] Not used yet
    }
who_can_read = Who can see the games
members_only = Members only
no_memory_limit = The store has no memory limit, so Mazzo cannot tell when it is nearly full.
work_that_waits = Work that waits
open_reports = Open reports
failed_jobs = Failed jobs
failed_audits = Failed audits
oldest_waiting_job = Age of the oldest job
lag_of_the_log = Delay of feeds and audits
name_or_id = Name or id
only_under_suspension = Only the suspended
only_from_one_address = These registered from one address in the last day.
show_everybody = Show everybody
nobody_fits = No player fits.
under_suspension = suspended
name_locked = name locked
of_an_application = through an application
registered_on_time = Registered on { $time }.
others_from_this_address = All who registered from the same address
suspend = Suspend
about_suspending = They can no longer play or make anything. A round in play ends as if they had left, and their debts stand. You can lift it later.
lift_the_suspension = Lift the suspension
about_lifting = They can play again. The seats that they lost are not given back.
erase_the_name = Erase the name
about_erasing_a_name = The name is gone for good, in past games too. They can choose another. To stop that, lock the name.
lock_the_name = Lock the name
about_locking_a_name = The name is erased for good, and they cannot choose another until you unlock it.
unlock_the_name = Unlock the name
about_unlocking_a_name = They can choose a name again.
purge = Purge
about_purging = This deletes for good their tables, books, card sets, decks, webhooks and reports, but for those that somebody else's game or book depends on. The account stays.
purged = Purged. Tables: { $tables }. Books: { $books }. Card sets: { $sets }. Decks: { $decks }.
end_the_token = End the token
end_all_tokens = End all tokens
about_ending_all_tokens = This also ends their codes and grants, and removes their passkeys. They have no way back in until you issue a token.
issue_a_token = Issue a token
about_issuing_a_token = This is for a player who is locked out. It ends all their tokens, codes and grants, and removes their passkeys. Whoever has the new token has the account.
how_to_use_an_issued_token = Give it to the player alone. They type it under \u201C{ recovery_code_or_token }\u201D to sign in.
report_open = Open
report_resolved = Resolved
report_dismissed = Dismissed
no_reports = No reports.
reported_by = Reported by { $name }
erased_with_its_account = (The text was erased with an account.)
resolve = Resolve
about_resolving = This says that you have dealt with the report, and does nothing to the player. Whoever sent it can read your reason.
dismiss_the_report = Dismiss
about_dismissing_a_report = This says that the report needs no action. Whoever sent it can read your reason.
reopen = Reopen
about_reopening = The report goes back into the queue. Whoever sent it can read your reason.
table_with_tag = Table { $tag }
no_table_fits = No table fits.
created_it = created it
has_an_invitation = invited
latest_moves = Latest events, newest first
entropy_given = Public text given for the shuffle: \u201C{ $text }\u201D
table_is_gone = There is no such table. It may have been purged.
close_the_table = Close the table
about_closing_a_table = The table ends for good. A round in play is voided with no stakes, and earlier rounds stand. It counts in no rating.
void_the_round = Void the round
about_voiding = The round in play is called off, with no stakes. If the table has more rounds to play, it deals again. Whoever can see the table can read your reason.
hide_the_table = Hide the table
about_hiding = Only its players and the members of its book can then find or read it, and its invite link stops working. You can show it again.
show_the_table = Show the table
about_showing = Whoever could see it before can see it again.
take_out_of_the_ratings = Take out of the ratings
about_taking_out = Each player's rating gets back what this table changed. This cannot be undone.
erase_the_tables_name = Erase the table's name
about_erasing_a_tables_name = The name is gone for good, from its rematches too.
book_with_tag = Book { $tag }
treasurer_is_name = Treasurer: { $name }
book_has_no_members = This book has no members.
about_handing_over = They then run the book. Whoever ran it stays a member, and no balance changes.
invite_somebody = Invite somebody
about_inviting = You get a link that lets one person register, within 30 days.
whom_it_is_for = Whom it is for (optional)
a_link_for_this_machine_only = This link works only on the server's own machine. Set the server's public address, or open the console at the address that players use.
no_invitations = No invitations.
invitation_used_by = Used by { $name }
state_of_an_invitation =
    { $status ->
        [open] Not used yet. It works until { $time }.
        [expired] Expired on { $time }.
       *[used] Used.
    }
about_withdrawing = Its link stops working.
add_an_application = Add an application
about_applications = An application, such as a chat bot, gets a key with which it makes players and acts for them.
no_applications = No applications.
its_key = Its key
about_a_key = Whoever has this key can act for all the application's players.
replace_the_key = Replace the key
about_replacing_a_key = The old key ends at once, so the application stops until it is given the new one.
about_suspending_an_application = Its key and its players' tokens are refused, while their clocks keep running. Its grants and links end for good.
about_resuming_an_application = Its key and its players' tokens work again.
set_the_redirects = Set the redirects
about_redirects = Players who sign in to the application with Mazzo can be sent back only to these addresses.
one_address_a_line = Addresses, one on each line
nothing_has_failed = None.
attempts_until_time = Attempts: { $count }. The last was on { $time }.
run_it_again = Run it again
about_retrying = It runs again now, and leaves the list if it succeeds.
it_runs_again = It runs again now.
dismiss_the_job = Dismiss the job
about_dismissing_a_job = It is never tried again, and its work stays undone.
dismiss_the_audit = Dismiss the audit
about_dismissing_an_audit = It leaves the list. The table is not changed, and anyone who audits it still finds the problem.
about_the_storage_list = Largest first. Select accounts to suspend and purge them together.
nothing_is_stored = Nobody has stored anything yet.
an_application = application
parts_of_storage = Tables { $tables } \xB7 books { $books } \xB7 card sets { $sets } \xB7 today { $today }
select_name = Select { $name }
select_all_from_address = Select all from address { $address }
select_none = Select none
count_selected = { $count } selected
suspend_and_purge = Suspend and purge
about_suspending_and_purging =
    This suspends { $count ->
        [one] this account, and deletes for good all that it made
       *[other] these { $count } accounts, and deletes for good all that they made
    } and nobody else depends on. Check the names, since friends and a club can share an address:
suspending_done_of_count = Suspending: { $done } of { $count }. Keep this tab open.
purging_done_of_count = Purging: { $done } of { $count }. Keep this tab open.
stopped_at_name = It stopped at { $name }, and can be run again. { $why }
`,it:`## Every page

language_name = Italiano
language = Lingua
points =
    { $count ->
        [one] punto
       *[other] punti
    }
my_balance =
    { $side ->
        [debt] Devi { $amount }
        [credit] Ti spettano { $amount }
       *[square] Sei in pari
    }
a_balance =
    { $side ->
        [debt] deve { $amount }
        [credit] deve avere { $amount }
       *[square] in pari
    }
not_an_amount =
    Scrivi un importo in { $unit } maggiore di zero, { $decimals ->
        [0] senza decimali
       *[other] con al massimo { $decimals } decimali
    }, ad esempio { $example }.
main = Principale
decks = Mazzi
books = Registri
working = Un momento\u2026
dismiss = Chiudi l\u2019avviso
how_it_went = Com\u2019\xE8 andata
done = Fatto
currency = Valuta
points_no_money = Punti, senza denaro
that_did_not_work = Non ha funzionato
copied = Copiato
copy = Copia
close = Chiudi
the_page_loads_again = La pagina viene ricaricata, e ci\xF2 che hai scritto nei suoi moduli va perso.
change_the_language_now = Cambiare lingua adesso?
change_it = Cambiala

## The server's refusals, reworded for players: by reason, by field or by code

refused_code_not_valid = Il link o il codice \xE8 sbagliato, scaduto o gi\xE0 usato. Chiedine uno nuovo.
refused_unauthenticated = L\u2019accesso di questo browser non \xE8 pi\xF9 valido.
refused_insufficient_scope = Questo browser \xE8 entrato con un link limitato, che non lo permette.
refused_registration_closed = Questo server richiede un invito o una chiave di registrazione ancora validi. Chiedi a chi lo gestisce.
refused_forbidden = Non hai il permesso di farlo.
refused_not_found = Non c\u2019\xE8 pi\xF9.
refused_no_such_player = Questo account non esiste. Potrebbe essere stato eliminato.
refused_no_such_table = Questo tavolo non esiste, oppure \xE8 privato. Chiedi il link di invito a chi ci gioca.
refused_table_hidden = { hidden_so_no_invites }
refused_no_such_book = Questo registro non esiste, oppure non ne fai parte. Chiedi il link di invito a un membro.
refused_no_such_listed_card_set = Questo set di carte non esiste.
refused_seat_reserved = I posti liberi sono riservati ad altre persone.
refused_members_only = A questo tavolo siedono solo i membri del suo registro.
refused_stake_too_high = Il registro non ammette pi\xF9 la posta di questo tavolo.
refused_stake_no_longer_allowed = { refused_stake_too_high }
refused_seat_taken = Quel posto \xE8 appena stato preso.
refused_table_full = { refused_seat_taken }
refused_already_seated = Hai gi\xE0 un posto a questo tavolo.
refused_not_seated = Non hai un posto a questo tavolo.
refused_already_started = La partita \xE8 iniziata, quindi non si pu\xF2 annullare.
refused_stale_decision = La partita \xE8 andata avanti. Guardala di nuovo.
refused_not_your_turn = { refused_stale_decision }
refused_illegal_move = { refused_stale_decision }
refused_unknown_version = { refused_stale_decision }
refused_table_not_playing = Questo tavolo \xE8 concluso.
refused_table_not_finished = Non c\u2019\xE8 niente da rivedere finch\xE9 un giro non \xE8 finito.
refused_invalid_deck = Questo mazzo non si pu\xF2 usare qui. Scegline un altro.
refused_player_in_round = Hai una partita in corso. Prima finiscila o lasciala.
refused_member_in_play = Una partita di questo registro \xE8 ancora in corso. Aspetta che finisca.
refused_hand_over_before_deleting = Tieni la cassa di un registro che ha altri membri. Aprilo da Registri e affida prima la cassa a un altro membro.
refused_still_treasurer = Prima affida la cassa a un altro membro.
refused_settle_before_deleting = Hai ancora un debito o un credito in un registro. Prima saldalo.
refused_other_members = Ora il registro ha altri membri, quindi non si pu\xF2 chiudere.
refused_player_deleted = Riguarda un account eliminato, quindi non si pu\xF2 pi\xF9 registrare.
refused_not_entitled = Pu\xF2 registrarlo solo chi ci rimette, oppure chi tiene la cassa se non ci guadagna.
refused_consent_needed = In questo registro pu\xF2 registrarlo solo chi ci rimette.
refused_write_off_too_large = Nel frattempo il debito \xE8 cambiato. Guardalo di nuovo.
refused_overpayment = \xC8 pi\xF9 del debito di chi paga, o pi\xF9 del credito di chi riceve.
refused_pays_themselves = Non si paga a s\xE9 stessi. Scegli due membri diversi.
refused_proposal_closed = Nel frattempo la proposta \xE8 stata registrata, respinta o ritirata.
refused_already_reversed = La voce \xE8 gi\xE0 stata stornata.
refused_changes_no_balance = Non cambierebbe nessun saldo.
refused_balance_too_large = Porterebbe un saldo oltre il massimo che un registro pu\xF2 contenere.
refused_in_the_future = La data \xE8 nel futuro.
refused_range_backwards = Il periodo finisce prima di iniziare.
refused_precondition_failed = Nel frattempo \xE8 cambiato su un altro dispositivo. Prima riaprilo.
refused_too_large = \xC8 troppo lungo per essere inviato.
refused_rate_limited = Troppe richieste insieme. Aspetta un minuto e riprova.
refused_field_amount = L\u2019importo \xE8 troppo piccolo o troppo grande.
refused_field_amounts = { refused_field_amount }
refused_field_stake = { refused_field_amount }
refused_field_max_stake = { refused_field_amount }
refused_field_name = Scrivi un nome, su una sola riga.
refused_invalid_request = Uno dei dati inseriti non \xE8 valido. Controllalo e riprova.
refused_forfeit_pending = Sei a un tavolo con una penale. Aspetta che finisca.
refused_removed_from_the_table = Chi ha creato il tavolo ha liberato il tuo posto. Puoi risederti solo se te ne riserva uno.
refused_no_pause_with_an_absent_player = Il tavolo non si pu\xF2 mettere in pausa finch\xE9 manca qualcuno.
refused_seats_are_fixed = La partita \xE8 iniziata, quindi i posti non si possono pi\xF9 cambiare.
refused_may_only_open_kept_seats = Una rivincita tiene i posti riservati per due minuti. Riprova dopo.
refused_kept_seat_is_taken = { refused_seat_taken }
refused_terms_not_accepted = Questo tavolo ha una penale. Leggi le condizioni e risiediti.
refused_passkey_not_valid = Con questa passkey l\u2019accesso non \xE8 riuscito. Forse \xE8 stata rimossa dal suo account.
refused_no_such_device_code = Il codice \xE8 errato, gi\xE0 usato o pi\xF9 vecchio di dieci minuti. Controllalo, o fattene dare uno nuovo dal dispositivo.
refused_too_many_grants = Troppe app possono usare il tuo account. Prima revocane una nella pagina Account.
refused_too_many_passkeys = Hai gi\xE0 il numero massimo di passkey. Prima rimuovine una.
refused_passkey_not_made = La passkey non \xE8 stata aggiunta. Riprova, su un dispositivo con un PIN o un blocco schermo.
refused_bad_signature = Il server non ha accettato la firma di questo browser, quindi non \xE8 stato fatto nulla. Forse nel frattempo \xE8 cambiato qualcosa. Ricontrolla e riprova.
refused_signature_required = Serve una firma, e questo browser non l\u2019ha inviata. Ricarica la pagina e riprova.
refused_wrong_entropy = Il server ha rifiutato il segreto di questo browser, anche se \xE8 quello promesso dal tuo posto. Ormai il server lo ha visto, quindi non pu\xF2 pi\xF9 sigillare le carte. La cosa pi\xF9 sicura \xE8 lasciare il tavolo.

## Requests

erased_name = (nome cancellato)
house_bot =
    Bot { $kind ->
        [strong] forte
       *[random] casuale
    } { $number }
you_have_signed_out = L\u2019account \xE8 stato disconnesso.
the_server_could_not_do_that = Il server non \xE8 riuscito a farlo.
downloaded = File scaricato.
there_were_too_many_requests = Ci sono state troppe richieste insieme.
the_server_did_not_answer_sentence = Il server non ha risposto.
that_may_or_may_not = Non si sa se l\u2019operazione \xE8 riuscita. Puoi riprovare senza rischi: conter\xE0 una volta sola.
try_again_in_a_moment = Riprova tra un momento.

## The lobby

your_turn = Tocca a te
rated_table_needs =
    Un tavolo classificato richiede un tempo per ogni mossa{ $game ->
        [mei] { "" }
       *[mediatore] { " " }e un numero di smazzate
    }.
invited_by = Invito di { $name }
invitations = Inviti
show_more_invitations = Mostra altri inviti
lobby = Sala
welcome_name = Ciao, { $name }
pull_up_a_chair = Prendi una sedia
two_card_games_against_friends = Due giochi di carte, con gli amici o contro i bot della casa. A fine partita puoi controllare che cosa dimostra la sua registrazione.
play_game = Gioca a { $game }
a_trading_card_duel_for_two = Un duello di carte collezionabili, in due
tricks_and_secret_partners_for_four = Prese e compagni segreti, in quattro
find_players = Cerca una partita
new_table_with_friends = Nuovo tavolo con gli amici
mediatore_rules = Regole del Mediatore
mei_rules = Regole di Mei
leaderboards = Classifiche
design_cards = Crea carte
my_tables = I miei tavoli
all_my_games = Tutte le mie partite
you_have_not_sat_down_yet = Non hai ancora preso posto a un tavolo.
show_more_of_my_tables = Mostra altri miei tavoli
open_tables = Tavoli aperti
nobody_else_has_a_table_open = Non ci sono altri tavoli aperti.
show_more_to_join = Mostra altri con posti liberi
show_more_to_watch = Mostra altri da guardare
the_page_is_still_loading = La pagina si sta ancora caricando. Riprova tra un momento.
that_is_more_players_than = Sono pi\xF9 persone dei posti a disposizione.
a_stake_in_this_book = In questo registro una posta vale al massimo { $amount }.
new_table = Nuovo tavolo
who_can_find_it = Chi pu\xF2 trovarlo
only_with_the_link = Solo chi ha il link
anyone = Chiunque
time_for_each_move = Tempo per ogni mossa
no_clock_unless_staked = Libero (con posta: 2 min)
no_book_unless_staked = Nessuno (nuovo con la posta)
one_stake_is_worth_in = Valore di una posta, in { $unit }
one_stake_is_worth = Valore di una posta
nothing = Niente: solo punteggio
table_name = Nome del tavolo
keep_seats_for = Riserva un posto a
rated_with_no_house_bots = Partita classificata, senza bot
mazzo_keeps_accounts_and_moves = Mazzo tiene i conti e non muove denaro. I bot della casa non giocano con una posta.
create_table = Crea il tavolo
deals = Smazzate
until_someone_leaves = Finch\xE9 qualcuno lascia
taking_all_nine_tricks = Il cappotto
adds_two_stakes = Aggiunge due poste
doubles_the_stakes = Raddoppia le poste
card_set = Set di carte
turn_limit = Limite di turni
finished = Concluso
your_seat_is_kept = Hai un posto
seats_are_kept = Posti riservati
seats_taken = { $count } su { $seats } al tavolo
watch = Guarda
in_play = In corso
won_by_names = Vittoria di { $names }
empty = Vuoto
forfeit_for_leaving_to_each = Penale da pagare a chi resta
no_forfeit = Nessuna
stakes_a_deal =
    { $count } { $count ->
        [one] posta
       *[other] poste
    } a smazzata
allow_substitutes = Ammetti le sostituzioni
house_rules_heading = Regole della casa
each_pays_for_contract = { $contract }: ogni avversario paga
allow_signals = Ammetti i segnali (busso, volo, liscio)
a_seat_is_open = C\u2019\xE8 un posto libero
paused = In pausa
find_a_friend = Cerca una persona per nome
more_friends = Ce ne sono altri. Scrivi parte di un nome.
no_friend_found = Nessuno con questo nome condivide un registro o ha giocato con te. Manda invece il link del tavolo.
seal_the_deals = Sigillato: il server non pu\xF2 scegliere le carte. Un tavolo con posta lo \xE8 sempre

## Finding players

you_are_looking = Stai cercando una partita di { $game } in un\u2019altra scheda o su un altro dispositivo.
stop_that_search = Ferma quella ricerca
game_with_seekers =
    { $title }{ $count ->
        [0] { "" }
       *[other] { " " }({ $count } in attesa)
    }
terms_of_a_seek =
    { $game ->
        [mei] Un duello
       *[mediatore] Quattro smazzate
    }, con un minuto a mossa e senza posta. Si comincia appena il tavolo \xE8 al completo.
nobody_else_is_waiting_for_game = Nessun altro \xE8 in attesa per { $game }.
count_waiting = { $count } in attesa
join_with_terms = Partecipa: { $terms }
join = Partecipa
the_search_has_ended = La ricerca \xE8 finita
no_connection = Nessuna connessione
looking_for_players = Ricerca in corso
this_page_lost_touch = La pagina ha perso il contatto col server, quindi non c\u2019\xE8 stato nessun abbinamento.
it_was_cancelled = \xC8 stata annullata.
offline_while_seeking = Il server non risponde. Dopo { $seconds } secondi cos\xEC, non risulti pi\xF9 in attesa.
seekers_waiting =
    { $count } { $count ->
        [one] persona
       *[other] persone
    } su { $seats } in attesa, contando te. Tieni aperta questa pagina.
look_again = Cerca di nuovo
change_the_search = Cambia la ricerca
you_are_already_looking = Stai gi\xE0 cercando una partita, in un\u2019altra scheda o su un altro dispositivo.
replace_your_other_search = Sostituire l\u2019altra ricerca?
replace_the_search = Sostituiscila
go_to_that_game = Vai a quella partita
look_for_another = Cercane un\u2019altra
its_clock_keeps_running = Il suo orologio continua a correre, e chi esaurisce il tempo finisce all\u2019ultimo posto della partita.
you_are_in_a_rated = Hai gi\xE0 una partita classificata in corso
rated_the = Classificata: il risultato cambia il mio rating
find_a_game = Trova una partita
waiting_now = In attesa ora
it_is_quiet_just_now = Ora c\u2019\xE8 poca gente. I bot della casa ci sono sempre, per un\u2019amichevole.
play_bots_instead = Gioca contro i bot
cancel = Annulla
seek_not_cancelled = Senza connessione la ricerca non si pu\xF2 annullare. Per { $seconds } secondi puoi ancora finire a un tavolo.
rated_games_are_sealed = Una partita classificata \xE8 sigillata, quindi il server non pu\xF2 sceglierne le carte.
be_ready_when_matched = Trovata la partita, hai 30 secondi per premere \xABCi sono\xBB.

## Tables

your_turn_at_game = { $game }: tocca a te
this_browser_blocks_notifications_from_mazzo = Questo browser blocca le notifiche di Mazzo. Consentile nelle sue impostazioni.
if_it_is_my_turn = Se tocca a me mentre guardo altrove
play_a_sound = Emetti un suono
show_a_notification = Mostra una notifica
rated = Classificata
casual = Non classificata
count_of_deals =
    { $count } { $count ->
        [one] smazzata
       *[other] smazzate
    }
no_fixed_length = senza durata fissa
all_nine_tricks_double_the_stakes = il cappotto raddoppia le poste
at_most_turns_turns = al massimo { $turns } turni
time_a_move = { $time } a mossa
no_clock = senza orologio
hours_left = { $hours } h
waiting_for_names = In attesa di { $names }\u2026
ready_warning = Se qualcuno non risponde in tempo, il tavolo si chiude.
absent = Assente
winners =
    { $count ->
        [one] Vince { $names }
       *[other] Vincono a pari merito { $names }
    }
the_result = Il risultato
the_rematch = La rivincita
rules_of_the_deal = Si gioca in quattro, e il mazziere d\xE0 nove carte a testa. Altre quattro, il monte, restano coperte. Dalla pi\xF9 alta alla pi\xF9 bassa le carte sono 3, 2, Asso, Re, Cavallo, Fante, 7, 6, 5, 4. Non c\u2019\xE8 briscola: se puoi, devi rispondere al seme.
rules_of_the_stakes = Contano solo i punti interi. Nel chiamo chi \xE8 in coppia vince o perde 3, e ogni avversario 4. Fare tutte e nove le prese \xE8 cappotto, e paga di pi\xF9.
amount_a_stake = { $amount } a posta
pace_named =
    Ritmo { $name ->
        [Relaxed] lento
        [Quick] veloce
       *[Normal] normale
    }
table_for_stakes = A questo tavolo c\u2019\xE8 una posta, che vale { $amount }. Le carte si danno solo quando ognuno ha detto \xABCi sono\xBB.
about_a_rated_table = Chi lascia il tavolo a partita iniziata, o esaurisce il tempo, finisce all\u2019ultimo posto della partita.
the_last_move = L\u2019ultima mossa
moves = Mosse
the_moves_so_far = Le mosse finora
show_earlier_moves = Mostra le mosse precedenti
free_seat = Posto libero
name_plays_through_application_which = { $name } gioca tramite { $application }, che pu\xF2 vedere le sue carte.
a_draw = Pareggio
the_table_closed_with_no_result = Il tavolo si \xE8 chiuso senza risultato
you_win = Hai vinto!
you_have_given_up = Hai rinunciato al tuo posto alla rivincita, oppure non fai pi\xF9 parte del suo registro.
settle_up = Regola i conti
rematch = Rivincita
replay_and_audit = Rivedi e verifica
back_to_the_lobby = Torna alla sala
rules_of_the_points = Un asso vale un punto. Un 3, un 2 e ogni figura valgono un terzo. L\u2019ultima presa vale un punto, e prende il monte. I punti sono 11, e con 6 si vince. Chi dichiara e ottiene il monte lo aggiunge alla sua mano, e scarta quattro carte al suo posto. Vale anche per il chiamo. Chi fa la dichiarazione pi\xF9 alta vince o perde queste poste:
rules_of_the_duel = Porta chi hai di fronte da 2000 punti vita a 0. All\u2019inizio del tuo turno peschi una carta, se non ne hai gi\xE0 sette.
rules_of_a_turn = In un turno puoi evocare un Mei, mettere potenziamenti sotto i tuoi Mei, e lanciare o coprire due magie o trappole. Poi attacchi una volta, oppure chiudi il turno. Nel primo turno devi evocare, puoi giocare un solo potenziamento e non puoi attaccare.
rules_of_a_battle = In battaglia si confrontano l\u2019ATK di chi attacca e la DEF del bersaglio. Il Mei pi\xF9 debole va al cimitero, e chi lo possiede perde la differenza. In caso di parit\xE0 cadono entrambi. Se non c\u2019\xE8 un Mei in difesa, si perde tutto l\u2019ATK in punti vita.
rules_of_buffs = Un potenziamento vale per una battaglia e poi si consuma. Le carte che metti coperte possono rispondere a un attacco contro di te.
how_to_play_game = Come si gioca a { $game }
the_rules_of_game = Le regole di { $game }
it_ends_the_game_for_everybody = La partita finisce per tutti. Una volta date le carte, lasciare il tavolo non ti evita la sconfitta.
leave_this_table = Lasciare questo tavolo?
leave_the_table = Lascia il tavolo
watching = Stai guardando
reconnecting = Riconnessione\u2026
rules = Regole
leave = Lascia
pace = Ritmo
decline_this_seat = Rinunciare a questo posto?
it_is_then_open = Potr\xE0 prenderlo chiunque abbia il link.
decline_it = Rinuncia al posto
declined = Hai rinunciato al posto.
cancel_this_table = Chiudere questo tavolo?
it_closes_for_everybody = Si chiude per tutti, senza risultato.
cancel_the_table = Chiudi il tavolo
waiting_for_players = In attesa che il tavolo si riempia
kept_for_name = Riservato: { $name }
stand_up = Alzati
seat_a_bot = Aggiungi un bot
sit_down = Siediti
decline = Rinuncia
cancel_this_table_button = Chiudi questo tavolo
my_time_ran_out = Tempo scaduto: la tua mossa \xE8 stata automatica. Alla terza di fila perdi il posto.
waiting_for_a_substitute_until = Manca: { $names }. Se non arriva nessuno entro { $time }, il tavolo si chiude.
you_owe_nothing = Non devi nulla per le smazzate giocate da altri.
about_a_pause =
    { $count ->
        [0] { "" }
       *[other] Richiesta da { $others }.{ " " }
    }L\u2019orologio si ferma quando tutti l\u2019hanno chiesta. Chiunque pu\xF2 farlo ripartire, e riparte anche con una mossa.
pause_the_table = Mettere in pausa il tavolo?
ask_for_a_pause = Chiedi una pausa
stop_asking_for_a_pause = Ritira la richiesta di pausa
about_being_paused = L\u2019orologio \xE8 fermo, per sette giorni al massimo in tutto. Una mossa chiude la pausa.
resume = Riprendi
waiting_for_a_substitute = In attesa di una sostituzione\u2026
ready_warning_with_substitutes = Chi non risponde in tempo perde il posto.
tag_for_a_pause = Pausa?
rules_of_the_signals =
    { $signals ->
        [no] A questo tavolo non ci sono segnali.
       *[yes] Chi \xE8 di mano pu\xF2 aggiungere un segnale, purch\xE9 sia vero:
    }
this_table = Questo tavolo
about_opening_a_seat =
    { $name } riceve un avviso, e { $taken ->
        [yes] non pu\xF2 risedersi se non ha un posto riservato
       *[no] il posto va a chiunque possa sedersi qui
    }.
open_this_seat = Liberare questo posto?
open_it = Liberalo
open_the_seat = Libera il posto
keep_it_for = Riservalo a\u2026
you_can_open_a_kept = Potrai liberare un posto riservato tra { $time }.
seat_was_opened = Il tuo posto a questo tavolo privato \xE8 stato liberato, quindi non puoi pi\xF9 vederlo.
seats = Posti
house_rules =
    Ogni avversario paga { $solo } per il solo, { $solissimo } per il solissimo e { $arcisolissimo } per l\u2019arcisolissimo.{ $signals ->
        [yes] { "" }
       *[no] { " " }Non ci sono segnali.
    }
about_the_forfeit = C\u2019\xE8 una penale. Se lasci il tavolo, non rispondi \xABCi sono\xBB o fai scadere il tempo tre volte di fila, non puoi vincere, e paghi a ogni persona che resta { $amount } per ogni smazzata che nessuno gioca.
about_substitutes = Se qualcuno se ne va, un\u2019altra persona pu\xF2 prendere il suo posto tra una smazzata e l\u2019altra.
leaving_with_substitutes = Il tuo posto si libera per una sostituzione. Una volta date le carte, lasciare il tavolo non ti evita la sconfitta.
forfeit_unless_replaced = Se il tavolo si chiude in anticipo, anche dopo una sostituzione, paghi una penale fino a { $amount }.
you_pay_a_forfeit_of_amount = Paghi una penale di { $amount }.
last_call = Premi subito \xABCi sono\xBB, o perdi il posto.
with_house_rules = con regole della casa
why_to_stay = Resta fino ad allora: la penale va a chi resta. Se qualcuno si siede devi rispondere \xABCi sono\xBB, altrimenti risulti assente anche tu.
sit_down_again = Risiediti, o potresti dover pagare la penale.
you_pay_a_forfeit = Paghi una penale fino a { $amount }.
leaver_cannot_win =
    { $substitutes ->
        [yes] Se non torni, non
       *[no] Non
    } puoi vincere questo tavolo.
term_sealed = sigillata
about_a_sealed_table =
    Questo tavolo \xE8 sigillato: il tuo browser aggiunge un segreto a ogni mescolata, quindi n\xE9 il server n\xE9 gli altri possono scegliere le carte.{ $game ->
        [mei] { "" }
       *[mediatore] { " " }Nessuno taglia il mazzo.
    } Il server vede comunque tutte le carte.
table_needs_signatures = Qui ogni mossa deve essere firmata. Questo browser firma da s\xE9, ma un programma che non firma non pu\xF2 partecipare.
a_game_is_found = Partita trovata: premi \xABCi sono\xBB
ready_warning_when_matched = Ognuno ha 30 secondi, o la partita non conta per nessuno.
leaving_before_a_matched_game = Le carte non sono ancora state date, quindi la partita finisce e non conta per nessuno.
this_game_counts_for_nobody = Questa partita non conta per nessuno
somebody_was_not_there = Qualcuno non ha premuto \xABCi sono\xBB in tempo, quindi le carte non sono state date e nessun rating cambia.

## Accounts

whoever_has_a_device = Chi ha un dispositivo che hai perso pu\xF2 ancora usare il tuo account. Tieni solo i dispositivi, le passkey e le app che hai ancora.
sign_out_your_other_devices = Disconnettere gli altri dispositivi?
sign_out_those_ticked = Disconnetti i selezionati
the_one_that_you_typed = Quello che hai inserito non vale pi\xF9. Senza uno nuovo, se perdi questo dispositivo perdi l\u2019account.
get_a_new_recovery_code = Creare un nuovo codice di recupero?
get_a_new_code = Crea un nuovo codice
the_link_has_not_signed = L\u2019accesso col link non \xE8 ancora riuscito
try_again = Riprova
this_account_has_been_deleted = Questo account \xE8 stato eliminato
this_device_is_signed_out = Questo dispositivo \xE8 disconnesso
sign_in_has_ended = Il suo accesso come { $name } \xE8 stato revocato, oppure \xE8 scaduto.
go_on_without_it = Continua senza questo account
you_are_in_a_game = Hai una partita in corso, e il suo orologio continua a correre.
only_other_devices =
    Non hai un codice di recupero. Puoi rientrare solo da { $devices }: se non { $count ->
        [one] lo
       *[other] li
    } hai pi\xF9, l\u2019account \xE8 perso per sempre.
no_other_device =
    Nessun altro dispositivo pu\xF2 gestire questo account. { $hasCode ->
        [yes] Potrai rientrare solo con un codice di recupero: se non hai la certezza di averlo salvato, creane uno nuovo
       *[no] Lo perderai per sempre
    }.
the_first_device = Il primo dispositivo
unnamed_token = Token senza nome
your_name_decks_and_tokens = Il tuo nome, i tuoi mazzi e i tuoi token vengono cancellati per sempre. Le partite passate restano agli altri, senza il tuo nome.
you_leave_your_books_so = Uscirai dai tuoi registri, quindi devi essere in pari in ognuno. Se tieni la cassa di un registro che ha altri membri, prima affidala a uno di loro, dalla scheda Membri.
delete_your_account = Eliminare il tuo account?
delete_it_for_good = Eliminalo per sempre
your_account_is_deleted = Il tuo account \xE8 stato eliminato.
renamed = Nome cambiato.
account = Account
this_browser_was_signed = Questo browser \xE8 entrato con un link limitato, e non pu\xF2 modificare l\u2019account.
your_name = Il tuo nome
rename = Cambia nome
recovery_code = Codice di recupero
about_the_recovery_code =
    Ti fa ritrovare l\u2019account se perdi tutti i dispositivi. { $has ->
        [yes] Ne hai uno
       *[no] Non ne hai
    }.
replace_my_recovery_code = Sostituisci il codice di recupero
get_a_recovery_code = Crea un codice di recupero
leaving = Uscita
signed_out = Disconnessione eseguita.
sign_out = Esci
delete_my_account = Elimina il mio account
a_qr_code_of_the_link = Un codice QR del link
sign_in_link = Link di accesso
it_works_once_for_ten_minutes = Funziona una volta sola, per dieci minuti. Chi lo apre entra nel tuo account.
scan_this_on_the_other_device = Inquadralo con l\u2019altro dispositivo
can_do_everything = Pu\xF2 fare tutto
powers_until = { $may }. Scadenza: { $time }
end_this_token = Revocare questo token?
whatever_uses_name_is_signed_out = Tutto ci\xF2 che usa \xAB{ $name }\xBB viene disconnesso.
end_it = Revocalo
the_token_has_ended = Il token \xE8 stato revocato.
copy_it_now = Copialo ora: non verr\xE0 pi\xF9 mostrato
the_new_token = Il nuovo token
devices_and_tokens = Dispositivi e token
last_used_on_time = Ultimo uso: { $time }
not_used_yet = Nessun uso finora
this_browser = Questo browser
end_name = Revoca { $name }
end = Revoca
sign_in_on_another_device = Accedi su un altro dispositivo
a_token_for_a_bot = Un token per un bot
its_name = Nome del token
my_bot = Il mio bot
it_ends = Scade
when_i_end_it = Quando lo revoco
in_a_week = Tra una settimana
in_90_days = Tra 90 giorni
it_may = Pu\xF2:
make_the_token = Crea il token
i_have_saved_it = L\u2019ho salvato
the_one_that_you_have = Quello che hai smette subito di funzionare.
replace_your_recovery_code = Sostituire il codice di recupero?
replace_it = Sostituiscilo
keep_it_somewhere_safe_outside = Conservalo al sicuro, fuori da questo browser. Ti fa accedere una volta sola, e non verr\xE0 pi\xF9 mostrato.
your_recovery_code = Il tuo codice di recupero
keep_your_account = Non perdere il tuo account
if_this_browser_forgets = Se questo browser ti dimentica, perdi partite, mazzi e registri. Con un codice di recupero li ritrovi.
not_now = Non ora
a_mac = un Mac
name_of_a_device = { $browser } su { $system }
a_browser = Un browser
a_device = un dispositivo
switch_accounts = Uscire da { $name } per usare { $other }?
signed_in_as_name = Accesso eseguito come { $name }.
you_are_signed_in = Hai eseguito l\u2019accesso
go_to_the_lobby = Vai alla sala
who_is_playing = Chi gioca?
continue = Continua
played_here_before = Hai gi\xE0 giocato qui?
on_a_device = Su un dispositivo gi\xE0 connesso, apri Account e scegli \xABAccedi su un altro dispositivo\xBB. Oppure:
recovery_code_or_token = Codice di recupero o token
sign_in = Accedi
guest = Ospite { $number }
registration_key = Link di invito o chiave di registrazione
this_browsers_token_ends_wherever = Il token di questo browser viene revocato, anche se \xE8 usato altrove. I mazzi non salvati vanno persi.
get_a_recovery_code_first = Prima crea un codice di recupero
sign_out_anyway = Esci comunque
saved_so_sign_out = L\u2019ho salvato. Esci
sign_out_question = Uscire?
this_browser_can_forget = Questo browser pu\xF2 dimenticare il tuo token, ma non revocarlo. Se non ne hai altri, perdi l\u2019account.
the_server_did_not_answer = Il server non ha risposto
forget_it_here = Dimenticalo qui
play_with_no_stakes = Giocare senza posta e salvare mazzi
play_for_stakes_and_write = Giocare con una posta e scrivere nei registri
manage_this_account_and_its_tokens = Gestire questo account e i suoi token
quoted = \xAB{ $text }\xBB
go_back_without_signing_in = Torna indietro senza accedere
this_sign_in_cannot_go_on = Questo accesso non pu\xF2 proseguire
the_client_asked_wrongly = { $name } ha fatto una richiesta che Mazzo non consente ({ $error }), e non ha ottenuto nulla. Se torni indietro glielo comunichi.
name_asks_for_an_account = { $name } chiede di usare il tuo account Mazzo. Creane uno o accedi, e poi scegli che cosa consentire.
the_client_cannot_be_trusted = L\u2019app da cui arrivi non ha ottenuto nulla, e Mazzo non ti rimander\xE0 l\xEC. Chi la sviluppa deve sapere questo:
let_an_app_in = Autorizza un\u2019app
name_asks_for_your_account = { $name } chiede di usare il tuo account
about_the_client =
    { $kind ->
        [application] Chi gestisce il server ha registrato questa applicazione.
        [site] Mazzo non ha verificato questo sito. Continua solo se arrivi da l\xEC e ti fidi.
       *[other] Mazzo non pu\xF2 verificare questo programma. Continua solo se l\u2019hai appena avviato tu.
    }
it_will_know_your_name =
    Sapr\xE0 che sei { $name }.{ $more ->
        [yes] { " " }Inoltre potr\xE0, se non togli la spunta:
       *[no] { "" }
    }
it_can_lose_your_money = Potr\xE0 giocare con una posta a tuo nome, e ci\xF2 che perde lo dovrai tu.
your_seat_will_show_it = Il tuo posto dir\xE0 agli altri che pu\xF2 vedere le tue carte.
you_can_end_it_later = Non potr\xE0 rinominare n\xE9 eliminare il tuo account. Puoi revocare l\u2019accesso quando vuoi, nella pagina Account.
deny = Nega
allow = Consenti
answered_the_client =
    { $allowed ->
        [yes] Hai dato l\u2019autorizzazione
       *[no] Hai detto di no
    }
go_back_to_the_app = Ora puoi tornare all\u2019app o al dispositivo, e chiudere questa pagina.
a_device_asks_for_an_account = Per autorizzare un dispositivo o un bot di chat, prima crea un account o accedi.
the_code_that_it_shows = Il codice che mostra
only_your_own_device = Continua solo se hai chiesto tu questo codice, e lo mostra un tuo dispositivo o una tua chat. Se te l\u2019ha mandato qualcuno, nega: entrerebbe nel tuo account.
name_of_a_client =
    { $kind ->
        [loopback] Un programma sul tuo computer ({ $name })
        [native] L\u2019app { $name }
        [device] Un dispositivo o terminale
       *[other] { $name }
    }
about_ending_a_grant = { $name } uscir\xE0 dal tuo account, anche a met\xE0 di una partita.
end_this_access = Revocare questo accesso?
the_access_has_ended = Accesso revocato.
apps_with_access = App che usano il tuo account
no_apps = Nessuna. Un sito, un bot di chat o un terminale compare qui quando lo autorizzi.
allowed_on_time = Autorizzazione del { $time }.
end_the_access_of_name = Revoca l\u2019accesso di { $name }
enter_a_devices_code = Inserisci il codice di un dispositivo
passkey_here_already = Questo dispositivo ha gi\xE0 una passkey per il tuo account.
no_passkey_given = Il browser non ha fornito una passkey. L\u2019operazione \xE8 stata annullata, o questo dispositivo non ne ha.
passkeys_need_https = Qui non ci sono passkey, perch\xE9 i browser le consentono solo in una pagina il cui indirizzo inizia con https.
passkeys_need_a_name = Qui non ci sono passkey, perch\xE9 l\u2019indirizzo di questo server \xE8 un numero, e serve un nome.
browser_without_passkeys = Questo browser non supporta le passkey.
passkey_added = Passkey aggiunta.
about_removing_a_passkey = \xAB{ $name }\xBB non ti far\xE0 pi\xF9 accedere. I dispositivi gi\xE0 connessi con essa restano connessi.
remove_this_passkey = Rimuovere questa passkey?
passkey_removed = Passkey rimossa.
passkeys = Passkey
about_passkeys = Una passkey ti fa accedere con l\u2019impronta, il volto o il PIN, su ogni dispositivo che la possiede.
added_on_time = Aggiunta il { $time }.
remove_the_passkey_name = Rimuovi la passkey { $name }
add_a_passkey = Aggiungi una passkey
the_passkey_name = La passkey \xAB{ $name }\xBB
sign_in_with_a_passkey = Usa una passkey
no_public_address = Qui le passkey e l\u2019accesso ad altre app non funzionano, perch\xE9 chi gestisce il server non ne ha impostato l\u2019indirizzo pubblico.
only_at_the_public_address = Le passkey e l\u2019accesso ad altre app funzionano solo su { $link }, e questa pagina \xE8 aperta a un altro indirizzo.
go_there_signed_in = Vai l\xEC con questo account
see_your_games = Vedere le tue partite, anche quelle private, con poste e risultati
see_your_cards = Vedere le tue carte mentre giochi, e i tuoi mazzi
see_your_books = Vedere i tuoi registri: chi deve quanto, e perch\xE9
only_your_name = Conoscere il tuo nome, e nient\u2019altro
your_cards_mark = Le tue carte
your_money_mark = I tuoi soldi
issued_by_the_operator = Emesso da chi gestisce il server
token_is_from_the_operator = Chi gestisce il server ha emesso questo token, o quello da cui deriva. Ci\xF2 che fa a un tavolo o in un registro ne porta il segno.
this_devices_key = La chiave di questo dispositivo
about_the_devices_key = Questo browser firma ci\xF2 che fai ai tavoli e nei registri, cos\xEC un controllo pu\xF2 distinguerlo da ci\xF2 che altri fanno a tuo nome. Ogni dispositivo ha la sua chiave, finch\xE9 non esci. Quella che vedi qui \xE8 pubblica, e puoi condividerla.
public_key = Chiave pubblica
how_to_use_the_devices_key = Per controllare che questa chiave abbia firmato tutto ci\xF2 che un\u2019esportazione contiene a tuo nome, esegui { $command } sul file.
the_evidence_is_erased =
    La chiave di firma, i segreti e le ricevute di questo browser vengono cancellati.{ $failed ->
        [yes] { " " }Vale anche per il file di un controllo fallito: prima scaricalo.
       *[no] { "" }
    }

## Mei

start_a_new_deck = Inizia un nuovo mazzo
change_this_deck = Modifica questo mazzo
list_for_a_saved_deck =
    \xC8 aperto il mazzo salvato \xAB{ $name }\xBB.{ $edited ->
        [yes] { " " }Le modifiche non salvate vanno perse in ogni caso.
       *[no] { "" }
    }
which_deck_is_this_list_for = Per quale mazzo \xE8 questa lista?
overwrite_it = Sovrascrivilo
both_the_name = Sia il nome sia le carte sono diversi da quelli del mazzo salvato \xAB{ $name }\xBB.
overwrite_the_saved_deck = Sovrascrivere il mazzo salvato?
name_of_the_new_deck = Nome del nuovo mazzo
deck_stays = \xAB{ $name }\xBB resta com\u2019\xE8 stato salvato.
save_as_a_new_deck = Salva come nuovo mazzo
save_it = Salvalo
open_a_deck = Apri un mazzo
my_decks = I miei mazzi
my_decks_of_other_sets = I miei mazzi di altri set
copy_a_ready_made_deck = Copia un mazzo pronto
new = Nuovo
save_as = Salva con nome\u2026
open_the_newer_version = Apri la versione pi\xF9 recente
size_of_a_deck =
    { $count } { $count ->
        [one] carta
       *[other] carte
    }
legal_deck_sizes = (ne servono da 36 a 55)
state_of_a_deck =
    { $state ->
        [saved] \xAB{ $name }\xBB \xE8 salvato
        [edited] Stai modificando \xAB{ $name }\xBB: modifiche non salvate
        [changed] \xAB{ $name }\xBB \xE8 stato modificato su un altro dispositivo
        [deleted] \xAB{ $name }\xBB \xE8 stato eliminato su un altro dispositivo: non salvato
       *[new] Un nuovo mazzo, non salvato
    }
back_from_the_builder =
    Torna { $page ->
        [find] alla ricerca
       *[tables] al tavolo
    }
the_list_has_changed_since = La lista \xE8 cambiata da quando sono stati trovati questi errori. Rileggila.
only_part_of_the_list = La lista \xE8 stata letta solo in parte.
every_line_is_read_but = Ogni riga \xE8 stata letta, ma il mazzo non \xE8 ancora valido.
and_count_more =
    E { $count ->
        [one] un altro
       *[other] altri { $count }
    }.
name_of_a_copy = { $name } (copia)
face_down = coperta
name_of_a_slot =
    { $zone ->
        [buff] Potenz.
        [spell] Magia
       *[mei] Mei
    } { $number }
side_of_the_field =
    Lato { $far ->
        [yes] lontano
       *[no] vicino
    }: { $name }
play_a_buff =
    { $face ->
        [down] Coperto
       *[up] Scoperto
    }
shape =
    { $shape ->
        [rock] Sasso
        [paper] Carta
       *[scissors] Forbici
    }
ready_for_the_duel = Si comincia il duello?
attack_on_my_mei = { $attacker } ({ $attack } ATK) attacca { $target } ({ $defense } DEF)!
attack_on_me = { $attacker } ({ $attack } ATK) ti attacca direttamente!
may_summon = evocare
may_play_spells =
    giocare { $count } { $count ->
        [one] magia o trappola
       *[other] magie o trappole
    }
turn_with_moves = Turno { $turn }. Scegli una carta evidenziata. Puoi ancora { $moves }.
turn_without_moves = Turno { $turn }. Non resta niente da giocare: chiudi il turno.
changed_figures = Ora { $figures }, in origine { $printed }.
about_attacking = ATK contro DEF: cade il Mei pi\xF9 debole. L\u2019attacco chiude il turno.
about_setting =
    { $castable ->
        [yes] Lanciala ora, oppure coprila
       *[no] Ora non serve, ma puoi coprirla
    } per dopo.
buffs = Potenziamenti
spells = Magie
traps = Trappole
one_name_fewer = Una copia in meno di { $name }
one_name_more = Una copia in pi\xF9 di { $name }
my_deck = Il mio mazzo
replace_your_unsaved_deck = Sostituire il mazzo non salvato?
your_changes_to_name_will = Le tue modifiche a { $name } andranno perse.
keep_both = Tienili entrambi
delete_this_deck = Eliminare questo mazzo?
name_leaves_your_saved_decks = { $name } viene tolto dai tuoi mazzi salvati.
delete_it = Eliminalo
deleted = Eliminato. Per annullare, salvalo di nuovo.
deck_builder = Crea un mazzo
choose = Scegli\u2026
deck_name = Nome del mazzo
delete = Elimina
duel_a_bot_with_it = Provalo contro un bot
this_deck = Questo mazzo
save_deck = Salva il mazzo
starter = Base
your_deck = Il tuo mazzo
build_a_deck = Crea un mazzo
the_duel = Il duello
hand_of = La mano di { $name }
back = Indietro
pick_a_target = { $verb }: scegli una carta verde.
a_card_in_your_graveyard = Una carta del tuo cimitero
notices = Avvisi
the_list_is_read = La lista \xE8 stata letta.
no_card_in_that_list = Nessuna carta della lista \xE8 leggibile, quindi il mazzo resta com\u2019era.
or_paste_a_list = Oppure incolla una lista
read_the_list = Leggi la lista
a_face_down_card = Una carta coperta
cards_in_hand = Mano { $hand_size }
cards_in_deck = Mazzo { $deck_size }
life = vita
cards_in_graveyard = Cimitero { $length }
graveyard_of = Il cimitero di { $name }
the_face_down_card = la carta coperta
summon = Evoca
set_face_down = Metti coperta
cast = Lancia
activate = Attiva
attack_directly = Attacco diretto
attack = Attacca
end_turn = Chiudi il turno
let_the_battle_happen = Lascia combattere
it_was_saved_on_another = \xC8 stato salvato su un altro dispositivo dopo che l\u2019hai aperto qui.
this_deck_has_changed = Questo mazzo \xE8 cambiato
replace_that_version = Sostituisci quella versione
throw_first = Porta a 0 la vita di chi hai di fronte. Prima sasso, carta, forbici: chi vince comincia.
pick_a_marked_face_down = Per rispondere, scegli una carta coperta evidenziata.
no_face_down_card = Nessuna tua carta coperta pu\xF2 rispondere.
summon_first = Tocca a te. Scegli dalla mano un Mei da evocare: una carta con ATK e DEF.
play_buffs = giocare potenziamenti
use_a_set_card = usare una carta coperta
attack_with_a_mei = attaccare con un Mei in campo
it_goes_under_a_mei = Va sotto un tuo Mei: se \xE8 coperto non si vede.
it_is_not_your_turn = Non \xE8 il tuo turno per giocarla.
it_is_used_by_itself = Si usa da s\xE9, in battaglia.
it_has_nothing_to_act = Ora non ha nulla su cui agire.
only_a_face_down_spell = A un attacco pu\xF2 rispondere solo una magia o una trappola coperta.
nobody_attacks_in_their_first_turn = Nel primo turno non si attacca.
you_have_summoned = In questo turno hai gi\xE0 evocato.
your_three_mei_slots_are_full = Le tue tre caselle Mei sono piene.
both_your_spell_slots_are_full = Le tue due caselle magia sono piene.
you_have_played_two_spells = In questo turno hai gi\xE0 giocato due magie o trappole.
your_first_turn_allows_only = Nel primo turno puoi giocare un solo potenziamento.
each_of_your_mei = Ogni tuo Mei ha gi\xE0 un potenziamento.
it_needs_a_mei = Serve un tuo Mei in campo.
part_of_a_file =
    { $kind ->
        [line] riga
        [row] riga
        [card] carta
        [cards] carte
        [column] colonna
        [cell] cella
        [sheet] foglio
       *[header] intestazione
    }
spell_or_trap =
    { $kind ->
        [trap] trappola
       *[spell] magia
    }
continuous = continua

## Books

how_to_verify_a_book = Per un controllo tutto tuo, esegui { $command } sul pacchetto, che contiene il registro e tutti i suoi tavoli. Una ricevuta ti permette di dimostrare in futuro che fino a oggi nulla \xE8 stato cambiato.
in_all_you_owe_amount = In tutto devi { $amount }.
in_all_you_are_owed_amount = In tutto ti spettano { $amount }.
about_consent = Altrimenti chi tiene la cassa pu\xF2 addebitare un importo a qualsiasi membro senza chiedere. Una volta attivo, resta attivo.
invitation_to_a_book = Un invito a \xAB{ $name }\xBB
facts_of_a_book =
    Questo registro ha { $count } { $count ->
        [one] membro
       *[other] membri
    }, \xE8 in { $currency } e la cassa la tiene { $treasurer }.
what_a_book_is = Un registro \xE8 il conto delle poste di un gruppo. I membri vedono i nomi e i saldi degli altri. Puoi uscirne quando sei in pari.
wins_and_losses_differ =
    { $moreWon ->
        [yes] Le vincite superano le perdite
       *[no] Le perdite superano le vincite
    } di { $amount }. Devono essere uguali.
won_or_lost_by =
    { $name } ha { $way ->
        [won] vinto
       *[lost] perso
    }
about_a_write_off = { $from } deve a { $to } { $amount }. Un account eliminato qui non pu\xF2 n\xE9 pagare n\xE9 incassare, quindi il debito viene cancellato. Non si pu\xF2 annullare.
from_pays_to_amount = { $from } paga a { $to } { $amount }
part_to_be_confirmed = Di cui { $amount } da confermare
to_undo_line = Per stornare { $line }: { $amounts }
withdraw_or_reject_it =
    { $own ->
        [yes] Ritirala
       *[no] Respingila
    }
withdraw_or_reject_this =
    { $own ->
        [yes] Ritirare
       *[no] Respingere
    } la proposta?
the_book_is_now_called_name = Ora il registro si chiama \xAB{ $name }\xBB.
another_device_has_changed_this = Impostazioni cambiate su un altro dispositivo
replace_that_with_mine = Sostituisci con la mia modifica
this_cannot_be_undone = Non si pu\xF2 annullare.
undoes_line = Storna { $line }
the_treasurer_can_charge_any = Chi tiene la cassa pu\xF2 addebitare un importo a qualsiasi membro senza chiedere, quindi serve fiducia.
kind_of_line =
    { $kind ->
        [payment] Pagamento
        [payment-reversal] Pagamento stornato
        [reversal] Voce stornata
        [dispute] Contestazione
        [result] Partita giocata altrove
       *[adjustment] Rettifica
    }
written_off = Debito cancellato: l\u2019account \xE8 stato eliminato
round_round_of_a_table = Giro { $round } di un tavolo
reference_to_a_line = \xAB{ $title }\xBB ({ $time })
the_same_is_already_waiting = Lo stesso importo \xE8 gi\xE0 in attesa di approvazione.
the_same_was_entered_on_time = Lo stesso importo \xE8 stato registrato in data { $time }.
balances = Saldi
each_members_balance = Il saldo di ogni membro
player = Membro
won = Vinto
balance = Saldo
tag_for_you = tu
treasurer = tiene la cassa
tables = Tavoli
none_yet = Ancora nessuno.
show_earlier_tables = Mostra i tavoli precedenti
is_the_book_right = Il registro \xE8 corretto?
checking_every_line_and_every_table = Controllo di ogni voce e di ogni tavolo\u2026
book_is_not_proved = Non \xE8 dimostrato: un controllo \xE8 fallito, oppure manca un tavolo.
the_checks = I controlli
download_the_bundle = Scarica il pacchetto
download_a_receipt = Scarica una ricevuta
owed = Conti
lines = Voci
add_a_game = Aggiungi
members = Membri
audit = Verifica
new_table_in_this_book = Nuovo tavolo in questo registro
this_book = Questo registro
you_are_no_longer = Non fai pi\xF9 parte di questo registro.
this_book_is_closed = Questo registro \xE8 chiuso, e non ha membri.
no_longer_a_member = Non ne fai pi\xF9 parte
closed = Chiuso
proposals_waiting_to_approve = { $proposals_waiting } da approvare
waiting_for_your_approval = In attesa della tua approvazione
older_books = Registri meno recenti
my_books = I miei registri
a_book_is_a_groups = Un registro \xE8 il conto di un gruppo. Mazzo tiene i conti e non muove denaro.
my_lines_in_all_my_books = Le mie voci in tutti i registri
open_a_book = Apri un registro
name = Nome
thursday_club = Circolo del gioved\xEC
open_book = Apri il registro
that_invite_link_does_not_work = Questo link di invito non funziona. Chiedine uno nuovo a un membro.
join_the_book = Entra nel registro
invite_link = Link di invito
this_book_needs_a_treasurer = Serve qualcuno che tenga la cassa
its_treasurer_has_deleted_their_account = Chi teneva la cassa ha eliminato il suo account. Qualsiasi membro pu\xF2 subentrare, e fino ad allora nessuno pu\xF2 entrare.
become_the_treasurer = Prendi la cassa
you_then_run_the_book = Gestirai tu il registro: impostazioni, membri e link di invito. Prima accordati con gli altri.
you_are_the_treasurer = Ora tieni tu la cassa.
make_treasurer = Affida la cassa
they_then_run_the_book = Questa persona gestir\xE0 il registro, e solo lei potr\xE0 restituirti la cassa.
name_is_the_treasurer = Ora la cassa la tiene { $name }.
remove = Rimuovi
they_lose_the_book = Questa persona perde l\u2019accesso al registro e ai suoi tavoli, e il link di invito viene sostituito. Il suo saldo resta: { $balance }.
name_is_removed = { $name } non fa pi\xF9 parte del registro.
close_this_book = Chiudi questo registro
everybody_must_be_square = Tutti i conti devono essere in pari. Esci dal registro, e nessuno potr\xE0 pi\xF9 entrarci. Ti restano le tue voci, quindi se vuoi l\u2019estratto completo scaricalo prima.
the_book_is_closed = Il registro \xE8 chiuso.
leave_this_book = Lascia questo registro
you_must_be_square = Devi essere in pari. Ti restano le tue voci, e per rientrare ti servir\xE0 un invito.
you_have_left_the_book = Hai lasciato il registro.
newcomers = Nuovi membri
the_book_is_closed_to_newcomers = Il registro non accetta nuovi membri.
anybody_who_has_the_invite = Pu\xF2 entrare chiunque abbia il link di invito.
get_a_new_link = Crea un nuovo link
any_earlier_link_stops_working = I link precedenti smettono di funzionare.
there_is_a_new_invite_link = C\u2019\xE8 un nuovo link di invito.
close_to_newcomers = Blocca i nuovi ingressi
nobody_can_join_until = Nessuno pu\xF2 entrare finch\xE9 non crei un nuovo link. Per i membri non cambia nulla.
closed_to_newcomers = Nuovi ingressi bloccati.
settings = Impostazioni
fill_in_what_name_won = Per { $name } indica la vincita o la perdita, non entrambe.
fill_in_who_won = Indica chi ha vinto e chi ha perso.
propose_this = Fare questa proposta?
propose_it = Proponila
a_game_played_elsewhere = Una partita giocata altrove
what_it_was = Che cos\u2019era
another_game = Un altro gioco
no_game = Nessun gioco: una rettifica
when = Quando
description = Descrizione
at_annas_kitchen_table = A casa di Anna
in_unit = In { $unit }
lost = Perso
propose = Proponi
counts_once_confirmed = { $what }. Conta quando { $name } lo conferma.
ask_for_this_to_be_confirmed = Chiedere la conferma?
ask = Chiedi
record_this_payment = Registrare questo pagamento?
record_it = Registralo
recorded_on_time = Registrato in data { $time }: { $what }.
write_off_this_debt = Cancellare questo debito?
write_it_off = Cancellalo
the_debt_is_written_off = Il debito \xE8 cancellato.
write_off = Cancella il debito
deleted_account = Account eliminato
to_be_confirmed = Da confermare
i_have_paid = Ho pagato
mark_as_paid = Segna come pagato
who_should_pay_whom = Chi deve pagare chi
everybody_is_square = Tutti i conti sono in pari.
record_another_amount = Registra un altro importo
paid_by = Pagato da
paid_to = Pagato a
amount_in_unit = Importo in { $unit }
note = Nota
optional = Facoltativo
record_payment = Registra il pagamento
played_on_date = Giocata in data { $date }
proposed_by = Proposta di { $name }, { $time }
you_confirm_that_you_got_cost = Confermi di aver ricevuto { $cost }
it_costs_you_cost = Ti costa { $cost }
approve_this = Approvare la proposta?
approve_it = Approvala
approved = Approvata. Manca ancora l\u2019approvazione di { $names }.
it_is_entered_in_the_book = La voce \xE8 nel registro.
it_will_not_be_entered = Non verr\xE0 registrata.
waiting_for_you = In attesa di te
waiting_for_approval = In attesa di approvazione
withdraw = Ritira
reject = Respingi
cannot_be_entered = Non si pu\xF2 registrare: riguarda un account eliminato
waits_for_names = In attesa di { $names }
approve = Approva
entered_in_another_way = Registrata in altro modo, oppure riguarda un account eliminato
withdrawn = Ritirata
rejected_by_name = Respinta da { $name }
not_entered = Non registrate
show_earlier_proposals = Mostra le proposte precedenti
always_need_consent = Richiedere sempre il consenso?
turn_it_on = Attivalo
saved = Salvato.
highest_stake_in_unit = Posta massima, in { $unit }
no_limit = Nessun limite
save = Salva
always_need_the_consent = Richiedi sempre il consenso di chi ci rimette
download_spreadsheet = Scarica il foglio di calcolo
download_csv = Scarica il CSV
statement = Estratto conto
from = Dal
until = Al
you_ask_to_undo_it = Ne chiedi lo storno.
dispute_this_line = Contestare questa voce?
dispute_it = Contestala
what_is_wrong_with_it = Che cosa non va?
no_reason_given = Nessun motivo indicato
that_will_be_owed_again = L\u2019importo torner\xE0 a essere dovuto.
reverse_this_payment = Stornare questo pagamento?
reverse_it = Stornalo
the_payment_is_reversed = Il pagamento \xE8 stornato.
reversed = Stornata
disputed = Contestata
reverse = Storna
dispute = Contesta
by_name = Voce inserita da { $name }
approved_by_names = Approvata da { $names }
show_earlier_lines = Mostra le voci precedenti
balances_at_both_ends = I saldi all\u2019inizio e alla fine del periodo
opening = Iniziale
closing = Finale
you = Tu
tag_for_a_deleted_account = account eliminato
former_member = ex membro
a_stake_is_at_most_amount = Una posta vale al massimo { $amount }.
a_stake_can_be_any_amount = Una posta pu\xF2 avere qualsiasi valore.
nobody_can_be_made = Nessuno pu\xF2 ritrovarsi un debito che non ha giocato o accettato, nemmeno per mano di chi tiene la cassa.
another_member = Un altro membro
a_payment = { $from } ha pagato a { $to } { $amount }
that_takes_effect_once_all = Ha effetto con l\u2019approvazione di ogni membro che ci rimette.
that_costs_only_you_so = Ci rimetti solo tu, quindi ha effetto subito.
proposed = Proposta inviata. In attesa di { $names }.
repeat_of_an_attempt = Se era il tuo tentativo rimasto senza risposta, ripeterlo conta una volta sola.
counts_twice = Cos\xEC verrebbe contato una seconda volta.
a_tables_forfeit = Penale di un tavolo
need_signatures = Richiedi una firma per tutto ci\xF2 che fa un membro
about_needing_signatures = Cos\xEC ogni pagamento, approvazione e mossa mostra da quale chiave viene. Questo browser firma da s\xE9, ma i programmi che non firmano non possono partecipare. Questa scelta non si potr\xE0 mai cambiare.
book_needs_signatures = Tutto ci\xF2 che un membro fa in questo registro e ai suoi tavoli deve essere firmato, e sar\xE0 sempre cos\xEC. Questo browser firma da s\xE9, ma i programmi che non firmano non possono partecipare.
book_needs_no_signatures = Questo registro non richiede firme, e sar\xE0 sempre cos\xEC. Questo browser firma comunque.
the_book_agrees_with_this_browser = La registrazione \xE8 integra, e concorda con tutto ci\xF2 che questo browser ha firmato e conservato.
when_a_key_changed = Quando \xE8 cambiata la chiave di un membro
about_key_changes = Un altro dispositivo o un nuovo accesso danno una chiave nuova, ma anche una falsificazione. Chiedi al membro se la chiave \xE8 sua.
began_to_use_a_key = Prima firma di una nuova chiave per { $name }: { $time }.

## My games

i_won =
    Hai vinto{ $count ->
        [one] { "" }
       *[other] { " " }a pari merito
    }
others_won =
    { $count ->
        [one] Ha
       *[other] Hanno
    } vinto { $names }
no_winner =
    { $reason ->
        [cancelled] Annullata
        [never_filled] Mai iniziata
        [completed] Pareggio
        [closed] Chiusa da chi gestisce il server
        [work_limit] Fermata al limite dei bot
       *[other] Nessun risultato
    }
count_of_stakes =
    { $figure } { $count ->
        [one] posta
       *[other] poste
    }
any = Qualsiasi
my_games = Le mie partite
filters = Filtri
game = Gioco
played_with = Giocata con
book = Registro
no_finished_game_fits = Nessuna partita conclusa corrisponde.
loading = Caricamento\u2026
download_them_all = Scaricale tutte
press_a_game_to_replay_it = Premi una partita per rivederla.
show_earlier_games = Mostra le partite precedenti

## Mediatore

call_this_card = Chiami: { $card }?
call_it = Chiama
score_heading =
    Punteggio{ $count ->
        [0] { "" }
        [one] { " " }su { $count } smazzata
       *[other] { " " }su { $count } smazzate
    }
deal = Smazzata
part_with_a_card =
    { $phase ->
        [give] Dai
       *[discard] Scarta
    }: { $card }
name_of_a_suit =
    { $suit ->
        [D] denari
        [C] coppe
        [S] spade
       *[B] bastoni
    }
discard_alone = La carta che hai chiamato era nel monte, quindi giochi contro tre. Scarta { $count } carte nel monte.
discard =
    Scarta{ $count ->
        [4] { "" }
       *[other] { " " }ancora
    } { $count } { $count ->
        [one] carta
       *[other] carte
    } nel monte. I loro punti vanno a chi fa l\u2019ultima presa.
ready_for_a_deal =
    Si { $round ->
        [0] comincia con la prima
       *[other] passa alla prossima
    } smazzata?
signal_knock = busso
signal_fly = volo
signal_stroke = liscio
name_of_a_card =
    { $rank ->
        [R] Re
        [C] Cavallo
        [F] Fante
        [A] Asso
       *[other] { $rank }
    } di { $suit }
which_deal =
    Smazzata { $deal }{ $deals ->
        [0] { "" }
       *[other] { " " }di { $deals }
    }
the_card_table = Il tavolo da gioco
takes_it = Presa
the_monte_shown = Il monte, scoperto
monte = Monte
deck = Mazzo
called = Chiamata: { $card }
from_the_monte = Dal monte
in_the_monte = Nel monte
last_trick = Ultima presa: { $name }
dealer = Mazziere
pass = Passo
partner = In coppia
giver = Cede
points_in_short = pt
show_earlier_deals = Mostra le smazzate precedenti
the_score_sheet = Il segnapunti
total = Totale
pick_a_card_in_your_hand = Scegli una carta della tua mano
signal_with_your_lead = Segnale con la carta di uscita
no_signal_to_the_others_optional = Nessun segnale (facoltativo)
hand = Mano
where_to_cut = Dove alzare
cut_at_at = Alza a { $at }
wins_or_loses_pays = vince o perde { $pays }
ready = Ci sono
high_to_low = Dall\u2019alto: 3, 2, A, R, C, F, da 7 a 4.
cut_the_deck_before_the_deal = Alza il mazzo prima che il mazziere dia le carte. Un punto vale l\u2019altro.
bid_if_you_can_take = Dichiara se puoi fare 6 degli 11 punti, o passa. I 3, i 2 e gli assi sono forti. Il monte \xE8 di 4 carte.
call_a_partner = Chiama una carta che non hai, ad esempio un 3, la pi\xF9 alta. Chi ce l\u2019ha gioca con te, in segreto.
call_a_card = Chiama una carta che non hai, ad esempio un 3, la pi\xF9 alta. Chi ce l\u2019ha te la deve dare.
give_name_one_card = Dai una carta a { $name }, in cambio di quella che hai chiamato.
you_lead = Sei di mano: gioca una carta qualsiasi. Prende la pi\xF9 alta di quel seme. { $order }
follow_suit = Rispondi al seme: gioca una carta di { $suit }. { $order }
you_have_no_suit_so = Non hai { $suit }: gioca una carta qualsiasi. Non potr\xE0 fare la presa.
not_your_turn = Non tocca a te. { $prompt }
no_card_is_played_yet = Non \xE8 ancora il momento di giocare una carta. { $prompt }
the_card_cannot_be_played = Non puoi giocare questa carta ({ $card }): hai { $suit }, e devi rispondere al seme.
a_signal_must_be_true = Un segnale deve essere vero, e \xAB{ $signal }\xBB non lo \xE8 con questa carta ({ $card }).
chiamo_pays = 5, o 12
chiamo_means = In coppia con chi ha la carta che chiami.
mediatore_pays = 22 o 24
mediatore_means = Contro tre, col monte e una carta chiamata.
solo_means = Contro tre, col monte.
solissimo_means = Contro tre. Il monte si guarda e basta.
arcisolissimo_means = Contro tre, senza vedere il monte.
knock_means = gioca la pi\xF9 alta e torna a questo seme
fly_means = non ho altre carte di questo seme
stroke_means = me ne restano una o due basse
forfeit = Penale

## Ratings

rated_games =
    { $games } { $games ->
        [one] partita classificata
       *[other] partite classificate
    }{ $provisional ->
        [yes] , provvisorio
       *[no] { "" }
    }
rating_from_games = { $rating } dopo { $games }
this_game_has_changed_no_rating = Questa partita non ha cambiato nessun rating.
ratings = Rating
about_the_question_mark = Un ? indica un rating provvisorio.
provisional = Provvisorio
games = Giochi
show_provisional_ratings = Mostra i rating provvisori
a_rating_is_provisional = Un rating \xE8 provvisorio, e ha un ?, finch\xE9 non lo confermano abbastanza partite.
nobody_has_finished_a_rated = Nessuno ha ancora concluso una partita classificata di { $game }.
nobody_has_an_established_rating = Nessuno ha ancora un rating stabile a { $game }.
show_more_players = Mostra altri nomi
my_profile = Il mio profilo
no_rated_game_yet = Ancora nessuna partita classificata.
recent_games = Partite recenti
none_that_you_can_see = Nessuna che tu possa vedere.
show_more_games = Mostra altre partite
the_rating_went_from_start = Il rating \xE8 passato da { $start } a { $rating }. L\u2019ultima partita l\u2019ha cambiato di { $change }.

## Replays

how_to_verify_a_table = Anche questa pagina viene dal server. Per un controllo tutto tuo, conserva l\u2019esportazione ed esegui { $command } sul file, oppure trascinalo sul verificatore, una pagina che funziona senza server.
no_card_was_dealt = A questo tavolo non sono mai state date le carte, quindi non c\u2019\xE8 niente da rivedere.
round_and_deal = { $round }: smazzata { $deal }
round_without_a_deal = { $round }: senza punteggio
link_with_an_invite = Questo tavolo \xE8 privato. Il link contiene il suo invito, quindi chi ha il link vede tutto il tavolo. L\u2019indirizzo nella barra del browser non lo contiene.
link_without_an_invite = Questo tavolo \xE8 privato, quindi il link funziona solo per chi ci ha giocato e per i membri del suo registro. Chiedi a chi ha giocato un link valido per tutti.
life_points = Punti vita
stakes = Poste
title_over_the_game = { $title } nel corso della partita. L\u2019elenco qui sotto d\xE0 i valori a questa mossa.
passed = Superato:
failed = FALLITO:
checking = Controllo in corso\u2026
checked_by_this_browser = Controlli di questo browser
the_servers_audit = La verifica del server
download_the_export = Scarica l\u2019esportazione
game_replay = { $game }: replay
replay_controls = Comandi della riproduzione
first_move = Prima mossa
previous_move = Mossa precedente
pause = Pausa
play = Avvia
next_move = Mossa successiva
last_move = Ultima mossa
move_step_of_length = Mossa { $step } di { $length }
round = Giro
seen_by = Vista di
all_hands = Tutte le mani
share = Condividi
link_to_this_move = Link a questa mossa
what_is_proved = Che cosa \xE8 dimostrato
the_server_finds_the_moves_legal = Secondo la verifica del server, ogni mossa era lecita e i punteggi seguono dalle mosse.
the_servers_audit_failed = La verifica del server trova un errore in questo tavolo, quindi nulla \xE8 dimostrato.
the_server_gives_no_record = Il server non fornisce la registrazione di questo tavolo.
download_the_verifier = Scarica il verificatore

## Evidence

storage_is_unavailable = La memoria di questo browser \xE8 bloccata o piena. Puoi giocare e firmare, ma ricaricando la pagina perdi chiave, segreti e ricevute. Il giro successivo non sar\xE0 sigillato, e una registrazione alterata potrebbe passare inosservata.
storage_has_failed = La memoria di questo browser ha appena smesso di funzionare. Riprova, e andr\xE0 avanti senza.
this_browser_checked_the_record = Questo browser ha controllato la registrazione.
the_record_was_not_checked = La registrazione non \xE8 stata controllata.
the_deals_were_sealed = Le carte erano sigillate.
the_deals_were_not_sealed = Le smazzate non erano sigillate, quindi non \xE8 dimostrato che fossero eque.
a_record_failed_its_check =
    { $kind ->
        [book] Un registro non ha superato il controllo di questo browser.
       *[table] La registrazione di una partita non ha superato il controllo di questo browser.
    }
secret_was_kept_back = Questo browser non ha rivelato il tuo segreto, quindi non ha detto \xABCi sono\xBB.
after_a_secret_is_kept_back = Con il tuo segreto il server avrebbe potuto scegliere le carte. Non \xE8 stato inviato nulla. Puoi lasciare il tavolo, altrimenti per l\u2019orologio risulterai assente.
what_was_found =
    { $code ->
        [server_key_changed] La firma \xE8 di una nuova chiave del server, non garantita da quella che questo browser conosce.
        [history_changed] La storia non \xE8 quella che il server aveva mostrato a questo browser.
        [copy_differs] Ti \xE8 stato mostrato qualcosa di diverso da ci\xF2 che \xE8 registrato.
        [entropy_changed] Il tuo posto non ha il mazzo, o il contributo alla mescolata, che questo browser ha inviato.
        [secret_unused] Hai inviato il tuo segreto, e il server lo ha escluso dalla mescolata.
        [command_missing] Manca qualcosa che hai fatto, e che il server aveva accettato.
        [command_repeated] Qualcosa che hai fatto una volta \xE8 registrato due volte.
        [command_unsigned] Qualcosa a tuo nome non ha firma. O hai usato un programma che non firma, o lo ha inviato il server: per una sospensione, oppure come falso.
        [unsafe_to_reveal] Il server lo ha chiesto senza mostrare che i posti, e le condizioni che hai accettato, sono fissati.
       *[export_unsound] La registrazione manca o \xE8 stata alterata: hash, firme o mescolate non tornano.
    }
what_was_remarked =
    { $code ->
        [secret_unused] Un segreto che hai inviato non \xE8 stato usato. Il server lo aveva rifiutato, non aveva risposto, o lo ha perso in un guasto.
        [command_missing] Qualcosa che hai inviato non \xE8 registrato. Il server lo aveva rifiutato, non aveva risposto, o lo ha perso in un guasto.
        [command_unsigned] Qualcosa a tuo nome non ha firma, e ha una data precedente alla chiave di questo browser. Lo spiega un programma che non firma, ma solo tu sai se \xE8 opera tua.
       *[history_changed] Il server ha detto di aver perso qualche istante di gioco, e l\xEC la registrazione \xE8 diversa da ci\xF2 che hai visto.
    }
see_event = Vedi l\u2019evento { $version }.
about_the_evidence_file = Un solo file contiene ci\xF2 che questo browser ha conservato e, se il server l\u2019ha data, la registrazione. Non ha chiavi private. Chiunque pu\xF2 controllare la registrazione con { $command } o con il verificatore.
download_the_evidence = Scarica le prove
the_evidence_file_is_gone = Questo browser non ha potuto conservare il file. Riapri il tavolo o il registro per ripetere il controllo.
go_to_the_table_or_book =
    { $kind ->
        [book] Vai al registro
       *[table] Vai al tavolo
    }
see_the_warning_above = Il controllo di questo browser \xE8 fallito. L\u2019avviso in cima alla pagina spiega perch\xE9.
dismiss_the_warning = Chiudi l\u2019avviso
dismiss_this_warning = Chiudere questo avviso?
about_dismissing_a_failure =
    { $kind ->
        [book] Resta con il suo file nella verifica del registro, finch\xE9 non esci.
       *[table] Resta con il suo file nella pagina del tavolo, finch\xE9 non esci.
    }
trust_the_new_key = Accetta la nuova chiave
trust_the_servers_new_key = Accettare la nuova chiave del server?
about_trusting_a_new_key = Fallo solo se chi gestisce il server ti ha detto che la chiave \xE8 stata persa o sostituita. Prima scarica le prove.
the_new_key_is_trusted = D\u2019ora in poi questo browser si fida della nuova chiave.
signed_with_unknown_keys =
    { $count ->
        [one] Una chiave che questo browser non conosce ha firmato a tuo nome.
       *[other] { $count } chiavi che questo browser non conosce hanno firmato a tuo nome.
    } Lo spiega un altro tuo dispositivo, o un accesso precedente da qui. Per confrontare, ogni dispositivo mostra la sua chiave in Account.
ready_will_not_seal =
    { $why ->
        [none] Il tuo posto non ha promesso un segreto, quindi non sigilli questo giro. Sigillerai il prossimo.
        [spent] Il segreto del tuo posto \xE8 gi\xE0 stato inviato e non si pu\xF2 riusare, quindi questo giro non sar\xE0 sigillato.
       *[elsewhere] Questo browser non ha il segreto del tuo posto. Premi \xABCi sono\xBB sul dispositivo di prima, o questo giro non sar\xE0 sigillato.
    }
do_not_settle_yet = Se c\u2019\xE8 denaro in gioco, aspetta a saldare. Manda il file alle altre persone.
the_records_key = La chiave del server, da dare a un verificatore
you_sealed_the_deals = Il tuo browser ha contribuito a mescolare, quindi nessuno ha potuto scegliere le carte che hai ricevuto.

## Card sets

faults_in_a_sheet =
    { $file } ha { $count } { $count ->
        [one] errore
       *[other] errori
    } da correggere{ $more ->
        [yes] , di cui sono mostrati i primi
       *[no] { "" }
    }.
sheet_without_faults =
    { $count } { $count ->
        [one] carta
       *[other] carte
    }, senza errori{ $notes ->
        [yes] , ma leggi le note qui sotto
       *[no] { "" }
    }.
file_not_text = Il file { $why }.
every_card_has_both = Ogni carta li ha entrambi. Il tipo \xE8 mei, buff, spell o trap.
for_a_mei = Per un Mei. Un potenziamento alza uno dei due.
for_a_spell_or_trap = Per una magia o una trappola. Al massimo uno pu\xF2 richiedere un bersaglio.
yes_for_a_spell = Yes, per una magia che resta in gioco. Ha solo aura e upkeep.
a_ready_made_deck = Un mazzo pronto, da 36 a 55 carte, con le copie di ogni carta.
life_points_and_cards = Punti vita e carte.
a_meis_attack_and_defense = Attacco e difesa di un Mei, per questo turno. Oppure: opponent.
an_opposing_card = Una carta avversaria. Oppure: buff, spell.
a_mei_goes_back = Un Mei torna in mano. Oppure: own.
from_your_graveyard_a_mei = Dal tuo cimitero, un Mei in campo o una carta in mano.
ends_the_attack_on_you = Annulla l\u2019attacco contro di te.
changes_every_mei_of_that_side = Modifica ogni Mei di quel lato.
as_each_of_your_turns_starts = All\u2019inizio di ogni tuo turno. Oppure: damage.
how_to_write_a_card = Come si scrive una carta
columns = Colonne
rows_above_the_header = Le righe sopra l\u2019intestazione possono dare name e max_copies del set. Una riga o una colonna che inizia con # \xE8 un commento.
effects = Effetti
nothing_is_saved_yet = Non \xE8 stato ancora salvato nulla.
duel_a_friend = Sfida gli amici
duel_a_bot = Sfida un bot
download = Scarica
link_to_share = Link da condividere
that_file_is_over_1_mb = Il file supera 1 MB. Togli le immagini, oppure salvalo come CSV.
untitled = Senza titolo
the_set_is_saved = Il set \xE8 salvato.
name_leaves_your_list = { $name } viene tolto dal tuo elenco. Il suo link, e i mazzi e le partite che lo usano, continuano a funzionare.
remove_this_set = Rimuovere questo set?
remove_it = Rimuovilo
removed = Rimosso.
design_a_card_set = Crea un set di carte
write_one_card_on_each = Scrivi una carta per ogni riga di un foglio di calcolo. Vedrai come vengono prima di salvare.
download_a_template = Scarica un modello
download_the_starter_set = Scarica il set base
your_sheet = Il tuo foglio
my_sets = I miei set
remove_name = Rimuovi { $name }
choose_it_again_or_another = Sceglilo di nuovo, o scegline un altro
save_this_set = Salva questo set

## Joining a server

this_server_is_private = Questo server \xE8 privato
about_a_private_server = Solo i suoi membri vedono chi gioca e le partite. Per entrare serve un invito di chi gestisce il server.
you_are_invited = Hai un invito
about_an_invitation = Scegli il nome che vedranno le altre persone. L\u2019invito vale una volta sola.
join_this_server = Entra
invited_while_signed_in = Questo browser \xE8 gi\xE0 connesso come { $name }. Un invito serve a creare un nuovo account.
keep_this_account = Tieni questo account
sign_out_and_join = Esci e crea un nuovo account
that_is_no_invitation = { refused_registration_closed }
refused_name_reserved = Questo nome potrebbe passare per uno del server. Scegline un altro.
refused_invitation_spent = Questo invito \xE8 gi\xE0 stato usato, oppure \xE8 scaduto. Se l\u2019hai usato tu, accedi. Altrimenti chiedine uno nuovo a chi gestisce il server.

## Blocks, reports and what the operator did

block = Blocca
unblock = Sblocca
report = Segnala
block_or_report = Blocca o segnala una persona
block_name = Bloccare { $name }?
about_blocking = I suoi inviti non ti arriveranno pi\xF9, nemmeno quelli gi\xE0 inviati, e la ricerca di partite non vi abbiner\xE0. Non riceve alcun avviso. Puoi annullare il blocco nella pagina Account.
you_have_blocked_name = Hai bloccato { $name }.
you_have_unblocked_name = Hai sbloccato { $name }.
blocked_players = Persone bloccate
you_have_blocked_nobody = Non hai bloccato nessun account.
report_name = Segnala { $name }
about_reporting =
    Chi gestisce il server legge la segnalazione, con il tuo nome{ $atTable ->
        [yes] {" "}e un link a questo tavolo
       *[no] {""}
    }. La persona segnalata non la vede.
what_happened = Che cosa \xE8 successo
send_the_report = Invia la segnalazione
the_report_is_sent = La segnalazione \xE8 stata inviata.
this_cannot_be_blank = Scrivi qualcosa qui.
you_are_suspended = Chi gestisce il server ha sospeso il tuo account: \xAB{ $reason }\xBB
what_a_suspended_player_can_do = Non puoi giocare, ma puoi ancora vedere le tue partite e saldare i tuoi registri.
your_name_is_locked = Chi gestisce il server ha cancellato e bloccato il tuo nome, quindi non puoi sceglierne un altro.
what_the_operator_did = Interventi di chi gestisce il server
see_the_table = Vedi il tavolo
show_more = Mostra altro
an_act_of_the_operator =
    { $action ->
        [suspend] Account sospeso
        [lift_suspension] Sospensione revocata
        [lock_name] Nome bloccato
        [unlock_name] Nome sbloccato
        [erase_name] Nome cancellato
        [issue_token] Nuovo token rilasciato
        [end_token] Token revocato
        [end_all_tokens] Tutti i token revocati
        [purge] Dati eliminati
        [void_round] Giro annullato
        [close_table] Tavolo chiuso
        [hide_table] Tavolo nascosto
        [show_table] Tavolo di nuovo visibile
        [unrate_table] Tavolo tolto dalle classifiche
        [erase_table_name] Nome del tavolo cancellato
        [retry_audit] Verifica ripetuta
        [dismiss_audit] Verifica fallita scartata
        [hand_over_book] Cassa di un registro passata
        [create_application] Applicazione aggiunta
        [rotate_application_key] Chiave dell\u2019applicazione sostituita
        [suspend_application] Applicazione sospesa
        [resume_application] Sospensione dell\u2019applicazione revocata
        [change_redirects] Indirizzi di ritorno cambiati
        [create_invitation] Invito creato
        [withdraw_invitation] Invito ritirato
        [resolve_report] Segnalazione risolta
        [dismiss_report] Segnalazione respinta
        [reopen_report] Segnalazione riaperta
        [retry_job] Lavoro ripetuto
        [dismiss_job] Lavoro fallito scartato
        [rotate_signing_key] Chiave di firma sostituita
       *[other] { $action }
    }
storage = Spazio
size_of_most = { $size } su { $most }
added_today = Aggiunto oggi
card_sets = Set di carte
about_my_storage = Oltre una quota non puoi iniziare nulla di nuovo, ma le tue partite finiscono e i tuoi registri si possono saldare.
slowed_past_the_quota = Hai superato la tua quota di spazio, quindi il server accetta le tue modifiche lentamente. Riprova tra { $minutes } min.
too_often = L\u2019hai fatto tutte le volte che il server permette per ora. Riprova tra { $minutes } min.
how_a_table_ended =
    { $reason ->
        [closed] Chiuso da chi gestisce il server
        [work_limit] Fermato al limite dei bot
       *[other] { finished }
    }
hidden = Nascosto
this_table_is_hidden = Chi gestisce il server ha nascosto questo tavolo alle persone estranee.
hidden_so_no_invites = Chi gestisce il server ha nascosto questo tavolo, quindi non si possono invitare altre persone.
taken_out_of_the_ratings = Chi gestisce il server ha tolto questa partita dalle classifiche, e le sue variazioni sono state annullate.
games_taken_out_of_a_rating =
    Chi gestisce il server ha tolto { $count ->
        [one] una partita
       *[other] { $count } partite
    } dalle classifiche. Nel grafico ogni rettifica \xE8 un passo.

## The operator's console

operators_console = Console di gestione
operators_token = Token di gestione
about_the_operators_token = Questa pagina \xE8 per chi gestisce il server. Il token \xE8 l\u2019impostazione MAZZO_OPERATOR_TOKEN. Il browser non lo conserva, quindi lo richiede se ricarichi o apri un\u2019altra scheda.
not_the_operators_token = Questo non \xE8 il token di chi gestisce il server.
open_the_console = Apri la console
lock_the_console = Chiudi
health = Stato
players = Persone
reports = Segnalazioni
applications = Applicazioni
failures = Errori
log = Interventi
status = Stato
reason = Motivo
reason_if_any = Motivo (facoltativo)
players_read_the_reason = Le persone coinvolte possono leggere il motivo. Resta registrato per sempre, quindi non scriverci nomi.
that_is_done = Fatto.
no_acts = Ancora nessun intervento.
the_store_is_down = Il database non accetta scritture. Finch\xE9 non riprende non si pu\xF2 giocare.
the_store_is_nearly_full = Il database \xE8 quasi pieno. Nuovi tavoli, caricamenti e registrazioni vengono rifiutati. Elimina dei dati da Spazio, oppure alza il limite di memoria.
the_archive_is_down = L\u2019archivio dei tavoli conclusi non \xE8 utilizzabile.
the_archive_lacks_tables =
    Nell\u2019archivio { $count ->
        [one] manca un tavolo concluso
       *[other] mancano { $count } tavoli conclusi
    }.
this_server = Questo server
memory = Memoria
the_store = Database
the_archive = Archivio
up_or_down =
    { $up ->
        [yes] Funziona
        [no] Non funziona
       *[none] Non ancora usato
    }
who_can_read = Chi vede le partite
members_only = Solo i membri
no_memory_limit = Il database non ha un limite di memoria, quindi Mazzo non pu\xF2 sapere quando \xE8 quasi pieno.
work_that_waits = In attesa
open_reports = Segnalazioni aperte
failed_jobs = Lavori falliti
failed_audits = Verifiche fallite
oldest_waiting_job = Attesa del lavoro pi\xF9 vecchio
lag_of_the_log = Ritardo di feed e verifiche
name_or_id = Nome o id
only_under_suspension = Solo account sospesi
only_from_one_address = Questi account sono stati creati dallo stesso indirizzo nell\u2019ultimo giorno.
show_everybody = Mostra tutti gli account
nobody_fits = Nessun account corrisponde.
under_suspension = in sospensione
name_locked = nome bloccato
of_an_application = tramite un\u2019applicazione
registered_on_time = Registrazione: { $time }.
others_from_this_address = Tutti gli account creati dallo stesso indirizzo
suspend = Sospendi
about_suspending = Non potr\xE0 pi\xF9 giocare n\xE9 creare nulla. Un giro in corso finisce come se avesse lasciato il tavolo, e i suoi debiti restano. Potrai revocare la sospensione.
lift_the_suspension = Revoca la sospensione
about_lifting = Potr\xE0 giocare di nuovo. I posti che ha perso non vengono restituiti.
erase_the_name = Cancella il nome
about_erasing_a_name = Il nome sparisce per sempre, anche dalle partite passate. Potr\xE0 sceglierne un altro. Per impedirlo, blocca il nome.
lock_the_name = Blocca il nome
about_locking_a_name = Il nome viene cancellato per sempre, e non potr\xE0 sceglierne un altro finch\xE9 non lo sblocchi.
unlock_the_name = Sblocca il nome
about_unlocking_a_name = Potr\xE0 di nuovo scegliere un nome.
purge = Elimina i dati
about_purging = Elimina per sempre i suoi tavoli, registri, set di carte, mazzi, webhook e segnalazioni, tranne quelli da cui dipende una partita o un registro altrui. L\u2019account resta.
purged = Dati eliminati. Tavoli: { $tables }. Registri: { $books }. Set di carte: { $sets }. Mazzi: { $decks }.
end_the_token = Revoca il token
end_all_tokens = Revoca tutti i token
about_ending_all_tokens = Revoca anche i suoi codici e accessi delle app, e rimuove le sue passkey. L\u2019account resta inaccessibile finch\xE9 non rilasci un token.
issue_a_token = Rilascia un token
about_issuing_a_token = Serve a chi non riesce pi\xF9 ad accedere. Revoca tutti i suoi token, codici e accessi delle app, e rimuove le sue passkey. Chi ha il nuovo token ha l\u2019account.
how_to_use_an_issued_token = Dallo solo alla persona interessata. Per accedere lo scrive in \xAB{ recovery_code_or_token }\xBB.
report_open = Aperta
report_resolved = Risolta
report_dismissed = Respinta
no_reports = Nessuna segnalazione.
reported_by = Segnalazione di { $name }
erased_with_its_account = (Il testo \xE8 stato cancellato insieme a un account.)
resolve = Risolvi
about_resolving = Indica che hai gestito la segnalazione, e non ha effetti sulla persona segnalata. Chi l\u2019ha inviata pu\xF2 leggere il motivo.
dismiss_the_report = Respingi
about_dismissing_a_report = Indica che la segnalazione non richiede interventi. Chi l\u2019ha inviata pu\xF2 leggere il motivo.
reopen = Riapri
about_reopening = La segnalazione torna in coda. Chi l\u2019ha inviata pu\xF2 leggere il motivo.
table_with_tag = Tavolo { $tag }
no_table_fits = Nessun tavolo corrisponde.
created_it = l\u2019ha creato
has_an_invitation = ha un invito
latest_moves = Ultimi eventi, dal pi\xF9 recente
entropy_given = Testo pubblico dato per mescolare: \xAB{ $text }\xBB
table_is_gone = Questo tavolo non esiste. Forse \xE8 stato eliminato con i dati di un account.
close_the_table = Chiudi il tavolo
about_closing_a_table = Il tavolo finisce per sempre. Un giro in corso viene annullato senza poste, e i giri precedenti restano validi. Non conta per le classifiche.
void_the_round = Annulla il giro
about_voiding = Il giro in corso viene annullato, senza poste. Se al tavolo restano smazzate da giocare, si ridanno le carte. Chi vede il tavolo pu\xF2 leggere il motivo.
hide_the_table = Nascondi il tavolo
about_hiding = Potr\xE0 trovarlo e leggerlo solo chi ci gioca o fa parte del suo registro, e il link di invito smetter\xE0 di funzionare. Potrai mostrarlo di nuovo.
show_the_table = Mostra il tavolo
about_showing = Chi poteva vederlo prima lo vedr\xE0 di nuovo.
take_out_of_the_ratings = Togli dalle classifiche
about_taking_out = Le variazioni di rating dovute a questo tavolo vengono annullate. Non si pu\xF2 tornare indietro.
erase_the_tables_name = Cancella il nome del tavolo
about_erasing_a_tables_name = Il nome sparisce per sempre, anche dalle sue rivincite.
book_with_tag = Registro { $tag }
treasurer_is_name = Tiene la cassa: { $name }
book_has_no_members = Questo registro non ha membri.
about_handing_over = Questa persona gestir\xE0 il registro. Chi teneva la cassa resta membro, e nessun saldo cambia.
invite_somebody = Invita una persona
about_inviting = Ricevi un link con cui una persona pu\xF2 registrarsi, entro 30 giorni.
whom_it_is_for = Per chi \xE8 (facoltativo)
a_link_for_this_machine_only = Questo link funziona solo sulla macchina del server. Imposta l\u2019indirizzo pubblico del server, oppure apri la console all\u2019indirizzo usato da chi gioca.
no_invitations = Nessun invito.
invitation_used_by = Usato da { $name }
state_of_an_invitation =
    { $status ->
        [open] Non ancora usato. Scadenza: { $time }.
        [expired] Scaduto: { $time }.
       *[used] Usato.
    }
about_withdrawing = Il suo link smette di funzionare.
add_an_application = Aggiungi un\u2019applicazione
about_applications = Un\u2019applicazione, ad esempio un bot di chat, riceve una chiave con cui crea account e agisce per loro conto.
no_applications = Nessuna applicazione.
its_key = La sua chiave
about_a_key = Chi ha questa chiave pu\xF2 agire per tutti gli account dell\u2019applicazione.
replace_the_key = Sostituisci la chiave
about_replacing_a_key = La vecchia chiave viene revocata subito, quindi l\u2019applicazione si ferma finch\xE9 non riceve quella nuova.
about_suspending_an_application = La sua chiave e i token dei suoi account vengono rifiutati, mentre il loro tempo continua a scorrere. Gli accessi concessi e i collegamenti finiscono per sempre.
about_resuming_an_application = La sua chiave e i token dei suoi account tornano a funzionare.
set_the_redirects = Imposta gli indirizzi di ritorno
about_redirects = Chi accede all\u2019applicazione con Mazzo pu\xF2 tornare solo a questi indirizzi.
one_address_a_line = Indirizzi, uno per riga
nothing_has_failed = Nessun errore.
attempts_until_time = Tentativi: { $count }. L\u2019ultimo: { $time }.
run_it_again = Ripeti
about_retrying = Riparte subito, ed esce dall\u2019elenco se riesce.
it_runs_again = Riparte subito.
dismiss_the_job = Scarta il lavoro
about_dismissing_a_job = Non verr\xE0 pi\xF9 ritentato, e rester\xE0 incompiuto.
dismiss_the_audit = Scarta la verifica
about_dismissing_an_audit = Esce dall\u2019elenco. Il tavolo non cambia, e chi lo verifica trova ancora il problema.
about_the_storage_list = Dal pi\xF9 grande. Seleziona degli account per sospenderli ed eliminarne i dati insieme.
nothing_is_stored = Non \xE8 stato ancora salvato nulla.
an_application = applicazione
parts_of_storage = Tavoli { $tables } \xB7 registri { $books } \xB7 set di carte { $sets } \xB7 oggi { $today }
select_name = Seleziona { $name }
select_all_from_address = Seleziona tutto da { $address }
select_none = Deseleziona
count_selected = Selezione: { $count }
suspend_and_purge = Sospendi ed elimina i dati
about_suspending_and_purging =
    Sospende { $count ->
        [one] questo account ed elimina per sempre i suoi dati
       *[other] questi { $count } account ed elimina per sempre i loro dati
    } da cui non dipendono altre persone. Controlla i nomi, perch\xE9 un circolo o una famiglia possono avere lo stesso indirizzo:
suspending_done_of_count = Sospensione: { $done } su { $count }. Tieni aperta questa scheda.
purging_done_of_count = Eliminazione: { $done } su { $count }. Tieni aperta questa scheda.
stopped_at_name = L\u2019operazione si \xE8 fermata a { $name }, e si pu\xF2 ripetere. { $why }
`};var nc=oe("mazzo.language","",{personal:!1}),Wp=e=>[e,e.split("-")[0]??""].find(t=>Object.hasOwn(rs,t)),Ue=[nc.get(),...navigator.languages].map(Wp).find(Boolean)??"en",ln=nc.get()&&Wp(navigator.language)!==Ue?Ue:navigator.language;function Gp(e){let t=new Lr(e,{useIsolating:!1});return t.addResource(new zr(rs[e]??"")),t}var Hp=Gp(Ue),Kp=()=>Object.keys(rs).map(e=>[e,String(Gp(e).getMessage("language_name")?.value)]);function Vp(e){nc.set(e),location.reload()}function tb(e){return typeof e=="number"?new De(e,{useGrouping:!1}):typeof e=="boolean"?e?"yes":"no":e??""}function as(e,t={}){let n=Hp.getMessage(e)?.value,r=Object.entries(t).map(([a,s])=>[a,tb(s)]);return n?Hp.formatPattern(n,Object.fromEntries(r)):void 0}var i=(e,...[t])=>as(e,t)??e;function X(e,t){let n=Object.fromEntries(Object.keys(t).map(r=>[r,`\0${r}\0`]));return(as(e,n)??e).split("\0").map((r,a)=>a%2?t[r]:r)}var Nn=e=>new Intl.ListFormat(Ue).format(e);var oc=new Map,Zp=e=>`mazzo.evidence.${e}`,Ft=Ce(null),Nr=class extends Error{};function Yp(){let e=E.get()?.id??"",t=oc.get(e)??{disk:e?Zl(Zp(e)):void 0,memory:Vl()};return oc.set(e,t),t}async function ss(e){let t=Yp(),{disk:n,memory:r}=t;if(!n)return e(r);try{let a=await e(n).catch(()=>e(n));return t.used=!0,a}catch{if(t!==Yp())throw new Error(i("you_have_signed_out"));if(t.disk=void 0,Ft.set(t.used?"lost":"blocked"),t.used)throw new Nr(i("storage_has_failed"));return e(r)}}var Dn={get:e=>ss(t=>t.get(e)),add:(e,t,n)=>ss(r=>r.add(e,t,n)),list:e=>ss(t=>t.list(e)),remove:e=>ss(t=>t.remove(e))};function Qp(e){oc.delete(e),Ft.set(null);try{indexedDB.deleteDatabase(Zp(e))}catch{}}var Jp=3600*1e3,Dr=oe("mazzo.unanswered",{}),rc=new Set,nb=e=>Array.from(e,t=>t.toString(16).padStart(2,"0")).join("");function cn(e){let t=Object.fromEntries(Object.entries(Dr.get()).filter(([,{at:r}])=>Date.now()<r+Jp)),n=t[e]?.value??nb(crypto.getRandomValues(new Uint8Array(16)));return Dr.set({...t,[e]:{value:n,at:Date.now()}}),rc.add(e),n}var Xp=e=>Object.entries(Dr.get()).some(([t,{at:n}])=>t.includes(e)&&Date.now()<n+Jp);function ac(e){let t=Object.entries(Dr.get()),n=t.filter(([r])=>!(e&&rc.has(r)));n.length<t.length&&Dr.set(Object.fromEntries(n)),rc.clear()}var ob=/^\(erased\)/,rb=/^bot-(\w+)-(\d+)$/,is=e=>e.replace(ob,i("erased_name"));function Fr(e){if(!e||typeof e!="object")return e;let t=e,[,n,r]=String(t.player).match(rb)??[];if(t.display_name){let s=n&&i("house_bot",{kind:n,number:r});t.display_name=s?t.display_name.replace(t.name??"",s):is(t.display_name)}let a=t.display_names??{};for(let[s,l]of Object.entries(a))a[s]=is(l);for(let[s,l]of Object.entries(e))s!=="events"&&Fr(l);return e}var dn=class extends Error{constructor(n){let r=Object.keys(n.errors??{})[0]?.split(".")[0],a=[n.reason,`field_${r}`,n.code].map(s=>as(`refused_${s}`));super(a.find(Boolean)??n.detail);this.problem=n}problem};function sc(e){throw e instanceof he?new dn(e.problem):e}function ab({problem:e,retryAfterMs:t}){if(e?.code!=="rate_limited")return;let n=Math.ceil(t/6e4);if(e.reason==="over_quota")return i("slowed_past_the_quota",{minutes:n});if(n>1)return i("too_often",{minutes:n})}var ls=class extends ce{};function oo(e,t){if(t instanceof ls)return t;let n=t?.code==="rate_limited"?i("there_were_too_many_requests"):i("the_server_did_not_answer_sentence"),r=i("that_may_or_may_not"),a=e.method==="GET"?i("try_again_in_a_moment"):r,s=new ls(t?.code??"no_answer",(t&&ab(t))??`${n} ${a}`);return Object.assign(s,{retryAfterMs:t?.retryAfterMs??0})}var Do=e=>t=>sc(t instanceof ce?oo({method:e},t):t),ee=(e,...t)=>e instanceof dn&&t.includes(e.problem.code),ae=(...e)=>t=>{if(!ee(t,...e))throw t};var sb=8e3,ib=18e4,lb=2e4,Fn=e=>new Promise(t=>setTimeout(t,e));async function cb(e){let t=new Uint8Array(await e.clone().arrayBuffer());return t.length<4096?new TextDecoder("latin1").decode(t):String(t.reduce((n,r)=>(n*257+r)%0xfffffffffef,t.length))}var ic=class extends sn{async send(t,n){let r=E.get();t.method==="POST"&&!t.headers.has("Idempotency-Key")&&t.headers.set("Idempotency-Key",cn(`${t.url} ${await cb(t)}`));let a=await super.send(t,n).catch(s=>{throw s instanceof ce?oo(t,s):s});if(r&&E.get()?.id!==r.id)throw new Error(i("you_have_signed_out"));if(a.status>=500)throw oo(t);return a}},we=new ic(".",()=>E.get()?.token,{patienceMs:lb,timeoutMs:sb,lang:Ue,evidence:Dn}),b=we.raw,ro=e=>we.send(e,{timeoutMs:ib});async function g(e){let{data:t,error:n,response:r}=await e;if(r.ok)return Fr(t);let a=n;throw a?.code?new dn(a):new Error(i("the_server_could_not_do_that"))}var un=(e,t)=>({path:{table:e},header:t?{Invite:t}:{}});async function st(e,t){let n=await ro(new Request(e,{headers:t?{Invite:t}:{}}));if(!n.ok)throw new dn(await n.json());let r=n.headers.get("Content-Disposition")?.match(/"(.+)"/)?.[1]??`mazzo-${e.split("/").pop()}.json`;return lc(r,await n.blob())}function lc(e,t){let n=document.createElement("a");return n.href=URL.createObjectURL(t),n.download=e,n.click(),setTimeout(()=>URL.revokeObjectURL(n.href),6e4),i("downloaded")}async function qr(e,t=1/0){let{items:n,next:r}=await e();for(;r&&t>1;t--){let a=await e(r);[n,r]=[[...n,...a.items],a.next]}return{items:n,next:r}}var He=async e=>(await qr(e)).items;var em=20,it=oe("mazzo.failures",[]),tm=new Map;function cs({kind:e,id:t},{evidence:n},r=0){let a=n.findings.filter(({failure:l})=>l).map(({code:l,version:c})=>({code:l,version:c})),s=[t,r,...a.map(({code:l,version:c})=>`${l}-${c}`)].join("-");return a.length?{kind:e,id:t,name:s,found:a}:void 0}async function ds(e,t){let[{name:n},r]=[e,JSON.stringify(t)];if(tm.set(n,r),await Dn.add(`failures/${n}`,r,!0).catch(()=>{}),it.get().some(s=>s.name===n))return;let a=[e,...it.get()].toSorted((s,l)=>+!!s.dismissed-+!!l.dismissed);it.set(a.slice(0,em));for(let s of a.slice(em))await Dn.remove(`failures/${s.name}`)}var nm=({name:e})=>it.set(it.get().map(t=>t.name===e?{...t,dismissed:!0}:t));async function om({name:e,id:t},n){let r=tm.get(e)??await Dn.get(`failures/${e}`)??JSON.stringify(n);if(!r)throw new Error(i("the_evidence_file_is_gone"));return lc(`mazzo-evidence-${t}.json`,new Blob([r],{type:"application/json"}))}var db=Symbol.for("pv"),ub=0;function o(e,t,n,r,a,s){t||(t={});var l,c,d=t;if("ref"in d&&typeof e!="function")for(c in d={},t)c=="ref"?l=t[c]:d[c]=t[c];var u={type:e,props:d,key:n,ref:l,__k:null,__:null,__b:0,__e:null,__c:null,constructor:db,__v:--ub,__i:-1,__u:0};return(a||s)&&(u.__source=a,u.__self=s),ne.vnode&&ne.vnode(u),u}function $(e=""){let t=e.replace(/[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g,"");return/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u.test(t)?`\u2068${t}\u2069`:t}function us({of:e}){let[,t,n]=e.match(/^(.*?)( #[\w-]{4,24})?$/s)??[];return o("span",{class:"name",title:e,children:[o("bdi",{children:t}),n&&o("span",{children:n})]})}var qt=4e3,cc=["play","money","account"],_b={items:[],next:null,has_recovery_code:!1,has_passkey:!1},Tt=async()=>await g(b.GET("/v1/players/me/tokens")).catch(ae("insufficient_scope"))??_b,Fo=e=>g(b.DELETE("/v1/players/me/tokens/{token}",{params:{path:{token:e}}})).catch(ae("not_found","unauthenticated")),_t=e=>e?.scopes.length===cc.length&&!e.expires_at,Bt=e=>e?.items.find(({current:t})=>t);function pt({name:e,by_operator:t}){return t&&e==="Issued by the operator"?i("issued_by_the_operator"):e==="First token"?i("the_first_device"):e==="Unnamed token"?i("unnamed_token"):$(e)}var B=({error:e})=>e?o("p",{class:"trouble",role:"alert",children:e.message}):null,_e=({error:e})=>e?o("section",{class:"panel narrow",children:[o(U,{children:i("that_did_not_work")}),o(B,{error:e}),o("a",{href:"#/",children:i("back_to_the_lobby")})]}):o("p",{role:"status",children:i("loading")});function U({children:e,tab:t}){return G(()=>{document.title=`${t??e} \xB7 Mazzo`},[e,t]),o("h1",{children:e})}var L=({label:e,children:t})=>o("label",{class:"field",children:[o("span",{children:e}),t]});function ke({label:e,text:t}){let n=Se(null),[r,a]=O("");function s(){n.current?.select(),navigator.clipboard?.writeText(t).then(()=>a(t),()=>{})}return o("div",{class:"row end",children:[o(L,{label:e,children:o("input",{ref:n,readOnly:!0,value:t})}),o("button",{type:"button",onClick:s,children:r===t?i("copied"):i("copy")})]})}function qo({label:e,title:t,children:n}){let r=Se(null),a=_u();return o(k,{children:[o("button",{type:"button",class:"quiet",onClick:()=>r.current?.showModal(),children:e}),o("dialog",{ref:r,class:"panel","aria-labelledby":a,children:[o("form",{method:"dialog",class:"row spread",children:[o("h2",{id:a,children:t??e}),o("button",{type:"submit",children:i("close")})]}),n]})]})}var St=({label:e,children:t})=>o("section",{class:"scrolling","aria-label":e,tabIndex:0,children:t}),_s=()=>o("a",{class:"button quiet back-link",href:"#/","aria-label":i("back_to_the_lobby"),children:"\u2039"}),se=({more:e,children:t})=>e?o("button",{type:"button",onClick:e,children:t}):null,jt=e=>e>0?`+${e}`:String(e).replace("-","\u2212"),{timeZone:ao}=Intl.DateTimeFormat().resolvedOptions(),so=e=>new Date(e).toLocaleDateString(ln,{dateStyle:"medium",timeZone:e.includes("T")?void 0:"UTC"}),V=e=>new Date(e).toLocaleString(ln,{dateStyle:"medium",timeStyle:"short"});var pb=8e3,rm="answers",mt=Ce(null),Br=Ce(null);async function A(e){if(mt.get()?.kind!=="busy"){mt.set({kind:"busy",text:i("working")});try{let t=await e();ac(!0),mt.set(typeof t=="string"?{kind:"done",text:t}:null)}catch(t){ac(!(t instanceof ce)),mt.set({kind:"failed",text:t.message})}}}var dc=e=>mt.set({kind:"busy",text:e});function ps(e){mt.get()?.kind!=="busy"&&mt.set({kind:"failed",text:e})}var Z=e=>t=>{t.preventDefault();let n=t.currentTarget,r=new FormData(n,t.submitter);A(()=>e(a=>String(r.get(a)??"").trim(),n))},D=(e,t,...n)=>new Promise(r=>Br.set({title:e,text:t,answers:n,answer:r})).finally(()=>Br.set(null));async function uc(e,t,n,r){let a=r.map(({value:c=""})=>c),s=r.map(({label:c,maxLength:d,value:u="",required:_,rows:p},m)=>{let f={form:rm,dir:"auto",maxLength:d,required:_,defaultValue:u,onInput:({currentTarget:v})=>{a[m]=v.value,v.setCustomValidity(_&&!v.value.trim()?i("this_cannot_be_blank"):"")}};return o(L,{label:c,children:p?o("textarea",{rows:p,...f}):o("input",{...f})},c)});return await D(e,o(k,{children:[typeof t=="string"?o("p",{children:t}):t,s]}),n)?a.map(c=>c.trim()):void 0}var Bo=async(e,t,n,r)=>(await uc(e,t,n,[r]))?.[0];function _n(){mt.get()?.kind!=="busy"&&mt.set(null)}addEventListener("hashchange",()=>{Br.get()?.answer(""),mt.get()?.kind==="failed"&&_n()});function _c(){let[e,t]=[mt.use(),Br.use()];return!e||t?null:o("div",{class:`notice row spread ${e.kind}`,children:[o("p",{role:e.kind==="failed"?"alert":"status",children:e.text}),e.kind!=="busy"&&o("button",{type:"button",class:"quiet","aria-label":i("dismiss"),onClick:_n,children:"\xD7"})]},e.kind)}function am(){let[e,t]=[mt.use(),Br.use()],n=t?null:e;return G(()=>{document.body.classList.toggle("busy",n?.kind==="busy");let r=n?.kind==="done"?setTimeout(_n,pb):0;return()=>clearTimeout(r)},[n]),o("aside",{"aria-label":i("how_it_went"),"aria-live":"polite",children:[o(_c,{}),t&&o(mb,{...t},t)]})}function mb({title:e,text:t,answers:n,answer:r}){let a=Se(null);return G(()=>a.current?.showModal(),[]),o("dialog",{ref:a,class:"panel","aria-label":e,onClose:()=>r(a.current?.returnValue??""),children:[o("h2",{children:e}),typeof t=="string"?o("p",{children:t}):t,o("form",{id:rm,method:"dialog",class:"row",children:[o("button",{type:"button",onClick:()=>a.current?.close(""),children:n.length?i("cancel"):i("done")}),n.map(s=>o("button",{type:"submit",value:s,class:"primary",children:s},s))]})]})}var hb=5e3,sm=new Map;function im(){history.state||history.replaceState(Math.random(),"");let e=sm.get(history.state)??{values:new Map};return sm.set(history.state,e),e}var jr=im();history.scrollRestoration="manual";addEventListener("hashchange",()=>{jr.scrolled=scrollY,jr=im()});function We(e,t){let[n,r]=O(jr.values.get(e)??t);return jr.values.set(e,n),[n,r]}function lm(e){G(()=>{let[t,n]=[jr.scrolled??0,new AbortController],r=new ResizeObserver(()=>scrollTo(0,t));scrollTo(0,t),t&&r.observe(document.body),n.signal.addEventListener("abort",()=>r.disconnect());let a=n.signal;for(let s of["wheel","pointerdown","keydown"])addEventListener(s,()=>n.abort(),{signal:a});return setTimeout(()=>n.abort(),hb),()=>n.abort()},[e])}function P(e,t,n){let[r,a]=O({}),[s,l]=O(0),c=()=>l(d=>d+1);return G(()=>{let d=!0,u=0;return e().then(_=>d&&a({value:_}),_=>d&&a(p=>({...p,error:_}))).then(()=>{d&&n&&(u=setTimeout(c,n))}),()=>{d=!1,clearTimeout(u)}},[...t,s]),{...r,reload:c}}function tt(e,t,n,r){let[a,s]=We(e,1),{value:l,error:c}=P(()=>qr(t,a),[...n,a],r);return{items:l?.items,more:l?.next?()=>s(a+1):void 0,error:c}}var jo=Ce(0),cm=()=>jo.use(),fb=()=>He(e=>g(b.GET("/v1/players/me/blocks",{params:{query:{cursor:e}}}))),ms=e=>P(async()=>E.get()?fb():[],[jo.use()],e);async function dm(e,t){if(await D(i("block_name",{name:t}),i("about_blocking"),i("block")))return await g(b.PUT("/v1/players/me/blocks/{player}",{params:{path:{player:e}}})),jo.set(jo.get()+1),i("you_have_blocked_name",{name:t})}async function um(e,t){return await g(b.DELETE("/v1/players/me/blocks/{player}",{params:{path:{player:e}}})),jo.set(jo.get()+1),i("you_have_unblocked_name",{name:t})}var Ur=oe("mazzo.invites",{invites:{}},{storage:"sessionStorage"});function pc(){let[{player:e,invites:t},n]=[Ur.get(),E.get()?.id];return e!==n&&Object.keys(t).length&&Ur.set({player:n,invites:e?{}:t}),Ur.get().invites}var hs=(e,t)=>Ur.set({player:E.get()?.id,invites:{...pc(),[e]:t}});function _m(e){return Ur.use(),Object.hasOwn(pc(),e)?pc()[e]:void 0}var mc=location.hash;function pm(){mc=location.hash;let[e="",t]=location.hash.slice(2).split("?"),[n="",r="",a=""]=e.split("/"),s=new URLSearchParams(t),l=s.get("invite");return l&&(hs(r,l),s.delete("invite"),Ut(e,Object.fromEntries(s))),{page:n,id:r,item:a,query:s}}var mm=Ce(pm());addEventListener("hashchange",()=>mm.set(pm()));var Uo=mm.use;function Ut(...e){location.hash===mc&&(history.replaceState(history.state,"",M(...e)),mc=location.hash)}function M(e,t={}){let n=Object.entries(t).flatMap(([r,a])=>a==null?[]:[[r,String(a)]]);return`#/${e}${n.length?`?${new URLSearchParams(n)}`:""}`}var ie=(...e)=>location.assign(M(...e)),Ht=(...e)=>new URL(M(...e),location.href).href;var fs={between:"",reason:""};async function hm(e,t,n,r){let a=`${E.get()?.id} ${e}`,s=fs.between===a?fs.reason:"",l={label:i("what_happened"),maxLength:1e3,rows:4,required:!0,value:s},c=i("about_reporting",{atTable:!!n}),d=await Bo(i("report_name",{name:t}),c,i("send_the_report"),l);if(d)return fs={between:a,reason:d},await g(b.POST("/v1/reports",{headers:r?{Invite:r}:{},body:{player:e,reason:d,table:n}})),fs={between:"",reason:""},i("the_report_is_sent")}var hc=({player:e,name:t,blocked:n})=>{let r=n?i("unblock"):i("block");return o("button",{type:"button",class:"quiet","aria-label":`${r}: ${t}`,onClick:()=>A(()=>(n?um:dm)(e,t)),children:r})},fm=({table:e,invite:t,...n})=>o(k,{children:[o(hc,{...n}),o("button",{type:"button",class:"quiet","aria-label":`${i("report")}: ${n.name}`,onClick:()=>A(()=>hm(n.player,n.name,e,t)),children:i("report")})]});function fc(e){let[t,n]=[E.use(),ms().value];return!t||t.id===e.player?null:o(fm,{...e,blocked:n?.some(({id:r})=>r===e.player)})}function gm({creator:e,invited:t}){let n=t.find(({player:r})=>r===E.get()?.id);if(n&&e!==n.player&&e!=="matchmaker")return{player:e,name:$(n.invited_by)}}function ym({table:e}){let t=gm(e);return o("div",{class:"row",children:t&&o(fm,{...t,table:e.id})})}function gc({table:e,invite:t}){let n=E.use(),[r,a]=O(!1),s=[...e.replaced,...e.seats].flatMap(d=>d&&!d.player.startsWith("bot-")?[{player:d.player,name:d.display_name}]:[]),l=[gm(e)??[],s].flat(),c=[...new Map(l.map(d=>[d.player,d])).values()].filter(({player:d})=>d!==n?.id);return!n||!c.length?null:o("details",{class:"panel",onToggle:d=>a(d.currentTarget.open),children:[o("summary",{children:i("block_or_report")}),r&&o("ul",{class:"list later",children:c.map(d=>o("li",{children:[o("strong",{children:o("a",{href:M(`players/${d.player}`),children:d.name})}),o("div",{class:"row",children:o(fc,{...d,table:e.id,invite:t})})]},d.player))})]})}function vm(){let{value:e,error:t}=ms(qt);return o("section",{class:"panel",children:[o("h2",{children:i("blocked_players")}),o(B,{error:t}),e?.length===0&&o("p",{class:"soft",children:i("you_have_blocked_nobody")}),o("ul",{class:"list blocks",children:e?.map(({id:n,display_name:r})=>o("li",{class:"row spread",children:[o("strong",{children:r}),o(hc,{player:n,name:r,blocked:!0})]},n))})]})}var Hr=({action:e})=>/_(round|table|table_name|audit)$/.test(e),Wr=({at:e,action:t,reason:n,children:r})=>o("li",{children:[o("div",{children:[o("strong",{children:i("an_act_of_the_operator",{action:t})})," ",r]}),n&&o("div",{children:i("quoted",{text:$(n)})}),o("small",{children:V(e)})]});function bm(){let e=r=>g(b.GET("/v1/players/me/history",{params:{query:{cursor:r}}})),{items:t,more:n}=tt("history",e,[],qt);return t?.length?o("section",{class:"panel typed",children:[o("h2",{children:i("what_the_operator_did")}),o("ul",{class:"list history",children:t.map(r=>o(Wr,{...r,children:Hr(r)&&o("a",{href:M(`tables/${r.subject}`),children:i("see_the_table")})},r.id))}),o(se,{more:n,children:i("show_more")})]}):null}var wm=["B","KiB","MiB","GiB","TiB"];function xt(e){let t=Math.min(Math.floor(Math.log2(Math.max(e,1))/10),wm.length-1);return`${(e/1024**t).toLocaleString(ln,{maximumFractionDigits:1})}\xA0${wm[t]}`}var io=(e,t)=>t===null?xt(e):i("size_of_most",{size:xt(e),most:xt(t)}),yc=({label:e,bytes:t,most:n})=>n?o("meter",{"aria-label":e,value:t,max:n,high:.8*n,optimum:0}):null,gs=({rows:e})=>o("dl",{class:"facts",children:e.map(([t,n])=>o("div",{children:[o("dt",{children:t}),o("dd",{children:n})]},t))}),vc=({of:e})=>o(k,{children:[o(yc,{label:i("storage"),bytes:e.bytes,most:e.quota}),o(gs,{rows:[[i("total"),io(e.bytes,e.quota)],[i("added_today"),io(e.today,e.daily_quota)],[i("tables"),xt(e.tables)],[i("books"),xt(e.books)],[i("card_sets"),io(e.card_sets,e.card_sets_quota)],[i("account"),xt(e.account)]]})]});function km(){let{value:e,error:t}=P(()=>g(b.GET("/v1/players/me/storage")),[]);return o("section",{class:"panel",children:[o("h2",{children:i("storage")}),o(B,{error:t}),e&&o(vc,{of:e}),!!e?.quota&&o("p",{class:"soft",children:i("about_my_storage")})]})}var bc=Ce(void 0);function Tm(e){JSON.stringify(e)!==JSON.stringify(bc.get())&&bc.set(e)}function ys(){let[e,t]=[E.use(),bc.use()];return t?.id===e?.id?t:void 0}function Sm({me:e}){let{value:t,error:n}=P(()=>we.deviceKey().catch(Do("GET")),[Ft.use()]);return o("section",{class:"panel",children:[o("h2",{children:i("this_devices_key")}),o("p",{children:i("about_the_devices_key")}),t?o(k,{children:[o(ke,{label:i("public_key"),text:t}),o("p",{class:"soft",children:X("how_to_use_the_devices_key",{command:o("code",{children:["mazzo verify --player ",e.id,"=",t]})})})]}):o(B,{error:n})]})}var lo=(e=>(e[e.Border=-1]="Border",e[e.Data=0]="Data",e[e.Function=1]="Function",e[e.Position=2]="Position",e[e.Timing=3]="Timing",e[e.Alignment=4]="Alignment",e))(lo||{}),gb=[0,1],Em=[1,0],Cm=[2,3],$m=[3,2],yb={L:gb,M:Em,Q:Cm,H:$m},vb=/^\d*$/,bb=/^[A-Z0-9 $%*+./:-]*$/,wc="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",xc=1,Ec=40,xm=3,wb=3,vs=40,kb=10,Am=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],Rm=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],kc=class{constructor(t,n,r,a){if(this.version=t,this.ecc=n,t<xc||t>Ec)throw new RangeError("Version value out of range");if(a<-1||a>7)throw new RangeError("Mask value out of range");this.size=t*4+17;let s=Array.from({length:this.size}).fill(!1);for(let c=0;c<this.size;c++)this.modules.push(s.slice()),this.types.push(s.map(()=>0));this.drawFunctionPatterns();let l=this.addEccAndInterleave(r);if(this.drawCodewords(l),a===-1){let c=1e9;for(let d=0;d<8;d++){this.applyMask(d),this.drawFormatBits(d);let u=this.getPenaltyScore();u<c&&(a=d,c=u),this.applyMask(d)}}this.mask=a,this.applyMask(a),this.drawFormatBits(a)}size;mask;modules=[];types=[];getModule(t,n){return t>=0&&t<this.size&&n>=0&&n<this.size&&this.modules[n][t]}drawFunctionPatterns(){for(let r=0;r<this.size;r++)this.setFunctionModule(6,r,r%2===0,lo.Timing),this.setFunctionModule(r,6,r%2===0,lo.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let t=this.getAlignmentPatternPositions(),n=t.length;for(let r=0;r<n;r++)for(let a=0;a<n;a++)r===0&&a===0||r===0&&a===n-1||r===n-1&&a===0||this.drawAlignmentPattern(t[r],t[a]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(t){let n=this.ecc[1]<<3|t,r=n;for(let s=0;s<10;s++)r=r<<1^(r>>>9)*1335;let a=(n<<10|r)^21522;for(let s=0;s<=5;s++)this.setFunctionModule(8,s,pn(a,s));this.setFunctionModule(8,7,pn(a,6)),this.setFunctionModule(8,8,pn(a,7)),this.setFunctionModule(7,8,pn(a,8));for(let s=9;s<15;s++)this.setFunctionModule(14-s,8,pn(a,s));for(let s=0;s<8;s++)this.setFunctionModule(this.size-1-s,8,pn(a,s));for(let s=8;s<15;s++)this.setFunctionModule(8,this.size-15+s,pn(a,s));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let t=this.version;for(let r=0;r<12;r++)t=t<<1^(t>>>11)*7973;let n=this.version<<12|t;for(let r=0;r<18;r++){let a=pn(n,r),s=this.size-11+r%3,l=Math.floor(r/3);this.setFunctionModule(s,l,a),this.setFunctionModule(l,s,a)}}drawFinderPattern(t,n){for(let r=-4;r<=4;r++)for(let a=-4;a<=4;a++){let s=Math.max(Math.abs(a),Math.abs(r)),l=t+a,c=n+r;l>=0&&l<this.size&&c>=0&&c<this.size&&this.setFunctionModule(l,c,s!==2&&s!==4,lo.Position)}}drawAlignmentPattern(t,n){for(let r=-2;r<=2;r++)for(let a=-2;a<=2;a++)this.setFunctionModule(t+a,n+r,Math.max(Math.abs(a),Math.abs(r))!==1,lo.Alignment)}setFunctionModule(t,n,r,a=lo.Function){this.modules[n][t]=r,this.types[n][t]=a}addEccAndInterleave(t){let n=this.version,r=this.ecc;if(t.length!==bs(n,r))throw new RangeError("Invalid argument");let a=Rm[r[0]][n],s=Am[r[0]][n],l=Math.floor(Tc(n)/8),c=a-l%a,d=Math.floor(l/a),u=[],_=Pb(s);for(let m=0,h=0;m<a;m++){let f=t.slice(h,h+d-s+(m<c?0:1));h+=f.length;let v=Ob(f,_);m<c&&f.push(0),u.push(f.concat(v))}let p=[];for(let m=0;m<u[0].length;m++)u.forEach((h,f)=>{(m!==d-s||f>=c)&&p.push(h[m])});return p}drawCodewords(t){if(t.length!==Math.floor(Tc(this.version)/8))throw new RangeError("Invalid argument");let n=0;for(let r=this.size-1;r>=1;r-=2){r===6&&(r=5);for(let a=0;a<this.size;a++)for(let s=0;s<2;s++){let l=r-s,d=(r+1&2)===0?this.size-1-a:a;!this.types[d][l]&&n<t.length*8&&(this.modules[d][l]=pn(t[n>>>3],7-(n&7)),n++)}}}applyMask(t){if(t<0||t>7)throw new RangeError("Mask value out of range");for(let n=0;n<this.size;n++)for(let r=0;r<this.size;r++){let a;switch(t){case 0:a=(r+n)%2===0;break;case 1:a=n%2===0;break;case 2:a=r%3===0;break;case 3:a=(r+n)%3===0;break;case 4:a=(Math.floor(r/3)+Math.floor(n/2))%2===0;break;case 5:a=r*n%2+r*n%3===0;break;case 6:a=(r*n%2+r*n%3)%2===0;break;case 7:a=((r+n)%2+r*n%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[n][r]&&a&&(this.modules[n][r]=!this.modules[n][r])}}getPenaltyScore(){let t=0;for(let s=0;s<this.size;s++){let l=!1,c=0,d=[0,0,0,0,0,0,0];for(let u=0;u<this.size;u++)this.modules[s][u]===l?(c++,c===5?t+=xm:c>5&&t++):(this.finderPenaltyAddHistory(c,d),l||(t+=this.finderPenaltyCountPatterns(d)*vs),l=this.modules[s][u],c=1);t+=this.finderPenaltyTerminateAndCount(l,c,d)*vs}for(let s=0;s<this.size;s++){let l=!1,c=0,d=[0,0,0,0,0,0,0];for(let u=0;u<this.size;u++)this.modules[u][s]===l?(c++,c===5?t+=xm:c>5&&t++):(this.finderPenaltyAddHistory(c,d),l||(t+=this.finderPenaltyCountPatterns(d)*vs),l=this.modules[u][s],c=1);t+=this.finderPenaltyTerminateAndCount(l,c,d)*vs}for(let s=0;s<this.size-1;s++)for(let l=0;l<this.size-1;l++){let c=this.modules[s][l];c===this.modules[s][l+1]&&c===this.modules[s+1][l]&&c===this.modules[s+1][l+1]&&(t+=wb)}let n=0;for(let s of this.modules)n=s.reduce((l,c)=>l+(c?1:0),n);let r=this.size*this.size,a=Math.ceil(Math.abs(n*20-r*10)/r)-1;return t+=a*kb,t}getAlignmentPatternPositions(){if(this.version===1)return[];{let t=Math.floor(this.version/7)+2,n=this.version===32?26:Math.ceil((this.version*4+4)/(t*2-2))*2,r=[6];for(let a=this.size-7;r.length<t;a-=n)r.splice(1,0,a);return r}}finderPenaltyCountPatterns(t){let n=t[1],r=n>0&&t[2]===n&&t[3]===n*3&&t[4]===n&&t[5]===n;return(r&&t[0]>=n*4&&t[6]>=n?1:0)+(r&&t[6]>=n*4&&t[0]>=n?1:0)}finderPenaltyTerminateAndCount(t,n,r){return t&&(this.finderPenaltyAddHistory(n,r),n=0),n+=this.size,this.finderPenaltyAddHistory(n,r),this.finderPenaltyCountPatterns(r)}finderPenaltyAddHistory(t,n){n[0]===0&&(t+=this.size),n.pop(),n.unshift(t)}};function mn(e,t,n){if(t<0||t>31||e>>>t)throw new RangeError("Value out of range");for(let r=t-1;r>=0;r--)n.push(e>>>r&1)}function pn(e,t){return(e>>>t&1)!==0}var Gr=class{constructor(t,n,r){if(this.mode=t,this.numChars=n,this.bitData=r,n<0)throw new RangeError("Invalid argument");this.bitData=r.slice()}getData(){return this.bitData.slice()}},Tb=[1,10,12,14],Sb=[2,9,11,13],xb=[4,8,16,16];function Pm(e,t){return e[Math.floor((t+7)/17)+1]}function Om(e){let t=[];for(let n of e)mn(n,8,t);return new Gr(xb,e.length,t)}function Eb(e){if(!Im(e))throw new RangeError("String contains non-numeric characters");let t=[];for(let n=0;n<e.length;){let r=Math.min(e.length-n,3);mn(Number.parseInt(e.substring(n,n+r),10),r*3+1,t),n+=r}return new Gr(Tb,e.length,t)}function Cb(e){if(!Mm(e))throw new RangeError("String contains unencodable characters in alphanumeric mode");let t=[],n;for(n=0;n+2<=e.length;n+=2){let r=wc.indexOf(e.charAt(n))*45;r+=wc.indexOf(e.charAt(n+1)),mn(r,11,t)}return n<e.length&&mn(wc.indexOf(e.charAt(n)),6,t),new Gr(Sb,e.length,t)}function $b(e){return e===""?[]:Im(e)?[Eb(e)]:Mm(e)?[Cb(e)]:[Om(Rb(e))]}function Im(e){return vb.test(e)}function Mm(e){return bb.test(e)}function Ab(e,t){let n=0;for(let r of e){let a=Pm(r.mode,t);if(r.numChars>=1<<a)return Number.POSITIVE_INFINITY;n+=4+a+r.bitData.length}return n}function Rb(e){e=encodeURI(e);let t=[];for(let n=0;n<e.length;n++)e.charAt(n)!=="%"?t.push(e.charCodeAt(n)):(t.push(Number.parseInt(e.substring(n+1,n+3),16)),n+=2);return t}function Tc(e){if(e<xc||e>Ec)throw new RangeError("Version number out of range");let t=(16*e+128)*e+64;if(e>=2){let n=Math.floor(e/7)+2;t-=(25*n-10)*n-55,e>=7&&(t-=36)}return t}function bs(e,t){return Math.floor(Tc(e)/8)-Am[t[0]][e]*Rm[t[0]][e]}function Pb(e){if(e<1||e>255)throw new RangeError("Degree out of range");let t=[];for(let r=0;r<e-1;r++)t.push(0);t.push(1);let n=1;for(let r=0;r<e;r++){for(let a=0;a<t.length;a++)t[a]=Sc(t[a],n),a+1<t.length&&(t[a]^=t[a+1]);n=Sc(n,2)}return t}function Ob(e,t){let n=t.map(r=>0);for(let r of e){let a=r^n.shift();n.push(0),t.forEach((s,l)=>n[l]^=Sc(s,a))}return n}function Sc(e,t){if(e>>>8||t>>>8)throw new RangeError("Byte out of range");let n=0;for(let r=7;r>=0;r--)n=n<<1^(n>>>7)*285,n^=(t>>>r&1)*e;return n}function Ib(e,t,n=1,r=40,a=-1,s=!0){if(!(xc<=n&&n<=r&&r<=Ec)||a<-1||a>7)throw new RangeError("Invalid value");let l,c;for(l=n;;l++){let p=bs(l,t)*8,m=Ab(e,l);if(m<=p){c=m;break}if(l>=r)throw new RangeError("Data too long")}for(let p of[Em,Cm,$m])s&&c<=bs(l,p)*8&&(t=p);let d=[];for(let p of e){mn(p.mode[0],4,d),mn(p.numChars,Pm(p.mode,l),d);for(let m of p.getData())d.push(m)}let u=bs(l,t)*8;mn(0,Math.min(4,u-d.length),d),mn(0,(8-d.length%8)%8,d);for(let p=236;d.length<u;p^=253)mn(p,8,d);let _=Array.from({length:Math.ceil(d.length/8)},()=>0);return d.forEach((p,m)=>_[m>>>3]|=p<<7-(m&7)),new kc(l,t,_,a)}function Lm(e,t){let{ecc:n="L",boostEcc:r=!1,minVersion:a=1,maxVersion:s=40,maskPattern:l=-1,border:c=1}=t||{},d=typeof e=="string"?$b(e):Array.isArray(e)?[Om(e)]:void 0;if(!d)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof e}`);let u=Ib(d,yb[n],a,s,l,r),_=Mb({version:u.version,maskPattern:u.mask,size:u.size,data:u.modules,types:u.types},c);return t?.invert&&(_.data=_.data.map(p=>p.map(m=>!m))),t?.onEncoded?.(_),_}function Mb(e,t=1){if(!t)return e;let{size:n}=e,r=n+t*2;e.size=r,e.data.forEach(s=>{for(let l=0;l<t;l++)s.unshift(!1),s.push(!1)});for(let s=0;s<t;s++)e.data.unshift(Array.from({length:r},l=>!1)),e.data.push(Array.from({length:r},l=>!1));let a=lo.Border;e.types.forEach(s=>{for(let l=0;l<t;l++)s.unshift(a),s.push(a)});for(let s=0;s<t;s++)e.types.unshift(Array.from({length:r},l=>a)),e.types.push(Array.from({length:r},l=>a));return e}function ws({text:e,label:t}){let{data:n,size:r}=Lm(e,{border:4}),a=n.flatMap((s,l)=>s.map((c,d)=>c?`M${d} ${l}h1v1h-1z`:""));return o("svg",{class:"qr",viewBox:`0 0 ${r} ${r}`,role:"img","aria-label":t,"shape-rendering":"crispEdges",children:[o("rect",{width:r,height:r,fill:"#fff"}),o("path",{d:a.join("")})]})}var ks=({token:e})=>e.by_operator?o("small",{class:"notices",children:i("token_is_from_the_operator")}):null;var Ho={"read:games":{words:i("see_your_games"),includes:[]},"read:hands":{words:i("see_your_cards"),includes:["read:games"],cards:!0},"read:books":{words:i("see_your_books"),includes:[],money:!0},play:{words:i("play_with_no_stakes"),includes:["read:games","read:hands"],cards:!0},money:{words:i("play_for_stakes_and_write"),includes:["read:games","read:hands","read:books"],cards:!0,money:!0},account:{words:i("manage_this_account_and_its_tokens"),includes:[]}},Cc=Object.keys(Ho),Ts=e=>Cc.filter(t=>e.some(n=>n===t||Ho[n]?.includes.includes(t))),zm=e=>e.startsWith("read:"),Ss=e=>Ts(e).map(t=>Ho[t]?.words).join(". ")||i("only_your_name"),$c=({scopes:e})=>o("span",{class:"marks",children:[e.some(t=>Ho[t]?.cards)&&o("span",{class:"tag gold",children:i("your_cards_mark")})," ",e.some(t=>Ho[t]?.money)&&o("span",{class:"tag urgent",children:i("your_money_mark")})]});function xs(e,t=e){let[n,r]=O(t),a=Ts(n),s=Ts(e),l=[...s.filter(c=>!zm(c)),...s.filter(zm).reverse()].map(c=>{let d=n.filter(_=>_!==c),u=Ts(d).includes(c);return o("label",{class:"check",children:[o("input",{type:"checkbox",checked:a.includes(c),disabled:u,onChange:_=>r(_.currentTarget.checked?[...d,c]:a.filter(p=>p!==c))}),o("span",{children:[Ho[c]?.words," ",o($c,{scopes:[c]})]})]},c)});return{ticked:n,chosen:a,boxes:l}}var Lb=1440*60*1e3;async function zb(){let{path:e}=await g(b.POST("/v1/sign-in-codes",{body:{}})),t=new URL(`.${e}`,location.href).href,n=o(k,{children:[o(ws,{text:t,label:i("a_qr_code_of_the_link")}),o(ke,{label:i("sign_in_link"),text:t}),o("p",{children:i("it_works_once_for_ten_minutes")})]});await D(i("scan_this_on_the_other_device"),n)}function Nb(e){if(_t(e))return i("can_do_everything");let t=Ss([...e.scopes,...e.reads.map(n=>`read:${n}`)]);return e.expires_at?i("powers_until",{may:t,time:V(e.expires_at)}):t}function Nm({tokens:e,manages:t,reload:n}){let{chosen:r,boxes:a}=xs(Cc,["play"]);async function s(c){if(await D(i("end_this_token"),i("whatever_uses_name_is_signed_out",{name:pt(c)}),i("end_it")))return await Fo(c.id),n(),i("the_token_has_ended")}async function l(c,d){let u=cc.filter(f=>r.includes(f)),_=["games","hands","books"].filter(f=>r.includes(`read:${f}`)),p=Date.parse((await g(b.GET("/v1/time"))).now),m=c("days")?new Date(p+Number(c("days"))*Lb).toISOString().slice(0,10):null,{token:h}=await g(b.POST("/v1/players/me/tokens",{body:{name:c("name"),scopes:u,reads:_,expires_at:m}}));d.elements.namedItem("name").value="",n(),await D(i("copy_it_now"),o(ke,{label:i("the_new_token"),text:h}))}return o("section",{class:"panel",children:[o("h2",{children:i("devices_and_tokens")}),o("ul",{class:"list",children:e.map(c=>o("li",{class:"row spread",children:[o("span",{children:[o("strong",{children:pt(c)}),o(ks,{token:c}),o("small",{children:[Nb(c),"."]}),o("small",{children:c.last_used_at?i("last_used_on_time",{time:V(c.last_used_at)}):i("not_used_yet")})]}),c.current&&o("span",{class:"tag",children:i("this_browser")}),!c.current&&t&&o("button",{type:"button","aria-label":i("end_name",{name:pt(c)}),onClick:()=>A(()=>s(c)),children:i("end")})]},c.id))}),t&&o(k,{children:[o("button",{type:"button",class:"primary",onClick:()=>A(()=>zb().then(n)),children:i("sign_in_on_another_device")}),o("h3",{children:i("a_token_for_a_bot")}),o("form",{onSubmit:Z(l),children:[o("div",{class:"fields",children:[o(L,{label:i("its_name"),children:o("input",{name:"name",dir:"auto",required:!0,maxLength:80,placeholder:i("my_bot")})}),o(L,{label:i("it_ends"),children:o("select",{name:"days",children:[o("option",{value:"",children:i("when_i_end_it")}),o("option",{value:"7",children:i("in_a_week")}),o("option",{value:"90",children:i("in_90_days")})]})}),o("fieldset",{children:[o("legend",{children:i("it_may")}),a]})]}),o("button",{type:"submit",children:i("make_the_token")})]})]})]})}var Ac=async()=>(await g(b.GET("/v1/players/me/grants"))).items,Rc=e=>g(b.DELETE("/v1/players/me/grants/{grant}",{params:{path:{grant:e}}})).catch(ae("not_found")),hn=({kind:e,name:t})=>i("name_of_a_client",{kind:e,name:$(t??"")});function Dm(){let{value:e,error:t,reload:n}=P(Ac,[],qt);async function r(a){let s=i("about_ending_a_grant",{name:hn(a.client)});if(await D(i("end_this_access"),s,i("end_it")))return await Rc(a.id),n(),i("the_access_has_ended")}return o("section",{class:"panel",children:[o("h2",{children:i("apps_with_access")}),o(B,{error:t}),e?.length===0&&o("p",{children:i("no_apps")}),o("ul",{class:"list grants",children:e?.map(a=>o("li",{class:"row spread",children:[o("span",{children:[o("strong",{children:hn(a.client)})," ",o($c,{scopes:a.scope.split(" ")}),o("small",{children:[Ss(a.scope.split(" ")),"."]}),o("small",{children:[i("allowed_on_time",{time:V(a.created_at)})," ",a.last_used_at?i("last_used_on_time",{time:V(a.last_used_at)}):i("not_used_yet")]})]}),o("button",{type:"button","aria-label":i("end_the_access_of_name",{name:hn(a.client)}),onClick:()=>A(()=>r(a)),children:i("end")})]},a.id))}),o("a",{href:"#/device",children:i("enter_a_devices_code")})]})}function ht(e){let t=new Uint8Array(e),n="";for(let a of t)n+=String.fromCharCode(a);return btoa(n).replace(/\+/g,"-").replace(/\//g,"_").replace(/=/g,"")}function co(e){let t=e.replace(/-/g,"+").replace(/_/g,"/"),n=(4-t.length%4)%4,r=t.padEnd(t.length+n,"="),a=atob(r),s=new ArrayBuffer(a.length),l=new Uint8Array(s);for(let c=0;c<a.length;c++)l[c]=a.charCodeAt(c);return s}function Wt(){return Db.stubThis(globalThis?.PublicKeyCredential!==void 0&&typeof globalThis.PublicKeyCredential=="function")}var Db={stubThis:e=>e};function Es(e){let{id:t}=e;return{...e,id:co(t),transports:e.transports,type:e.type}}function Kr(e){return e==="localhost"||/^((xn--[a-z0-9-]+|[a-z0-9]+(-[a-z0-9]+)*)\.)+([a-z]{2,}|xn--[a-z0-9-]+)$/i.test(e)}var ge=class extends Error{constructor({message:t,code:n,cause:r,name:a}){super(t,{cause:r}),Object.defineProperty(this,"code",{enumerable:!0,configurable:!0,writable:!0,value:void 0}),this.name=a??r.name,this.code=n}};function Fm({error:e,options:t}){let{publicKey:n}=t;if(!n)throw Error("options was missing required publicKey property");if(e.name==="AbortError"){if(t.signal instanceof AbortSignal)return new ge({message:"Registration ceremony was sent an abort signal",code:"ERROR_CEREMONY_ABORTED",cause:e})}else if(e.name==="ConstraintError"){if(n.authenticatorSelection?.requireResidentKey===!0)return new ge({message:"Discoverable credentials were required but no available authenticator supported it",code:"ERROR_AUTHENTICATOR_MISSING_DISCOVERABLE_CREDENTIAL_SUPPORT",cause:e});if(t.mediation==="conditional"&&n.authenticatorSelection?.userVerification==="required")return new ge({message:"User verification was required during automatic registration but it could not be performed",code:"ERROR_AUTO_REGISTER_USER_VERIFICATION_FAILURE",cause:e});if(n.authenticatorSelection?.userVerification==="required")return new ge({message:"User verification was required but no available authenticator supported it",code:"ERROR_AUTHENTICATOR_MISSING_USER_VERIFICATION_SUPPORT",cause:e})}else{if(e.name==="InvalidStateError")return new ge({message:"The authenticator was previously registered",code:"ERROR_AUTHENTICATOR_PREVIOUSLY_REGISTERED",cause:e});if(e.name==="NotAllowedError")return new ge({message:e.message,code:"ERROR_PASSTHROUGH_SEE_CAUSE_PROPERTY",cause:e});if(e.name==="NotSupportedError")return n.pubKeyCredParams.filter(a=>a.type==="public-key").length===0?new ge({message:'No entry in pubKeyCredParams was of type "public-key"',code:"ERROR_MALFORMED_PUBKEYCREDPARAMS",cause:e}):new ge({message:"No available authenticator supported any of the specified pubKeyCredParams algorithms",code:"ERROR_AUTHENTICATOR_NO_SUPPORTED_PUBKEYCREDPARAMS_ALG",cause:e});if(e.name==="SecurityError"){let r=globalThis.location.hostname;if(Kr(r)){if(n.rp.id!==r)return new ge({message:`The RP ID "${n.rp.id}" is invalid for this domain`,code:"ERROR_INVALID_RP_ID",cause:e})}else return new ge({message:`${globalThis.location.hostname} is an invalid domain`,code:"ERROR_INVALID_DOMAIN",cause:e})}else if(e.name==="TypeError"){if(n.user.id.byteLength<1||n.user.id.byteLength>64)return new ge({message:"User ID was not between 1 and 64 characters",code:"ERROR_INVALID_USER_ID_LENGTH",cause:e})}else if(e.name==="UnknownError")return new ge({message:"The authenticator was unable to process the specified options, or could not create a new credential",code:"ERROR_AUTHENTICATOR_GENERAL_ERROR",cause:e})}return e}var Pc=class{constructor(){Object.defineProperty(this,"controller",{enumerable:!0,configurable:!0,writable:!0,value:void 0})}createNewAbortSignal(){if(this.controller){let n=new Error("Cancelling existing WebAuthn API call for new one");n.name="AbortError",this.controller.abort(n)}let t=new AbortController;return this.controller=t,t.signal}cancelCeremony(){if(this.controller){let t=new Error("Manually cancelling existing WebAuthn API call");t.name="AbortError",this.controller.abort(t),this.controller=void 0}}},Cs=new Pc;var Fb=["cross-platform","platform"];function $s(e){if(e&&!(Fb.indexOf(e)<0))return e}async function qm(e){!e.optionsJSON&&e.challenge&&(console.warn("startRegistration() was not called correctly. It will try to continue with the provided options, but this call should be refactored to use the expected call structure instead. See https://simplewebauthn.dev/docs/packages/browser#typeerror-cannot-read-properties-of-undefined-reading-challenge for more information."),e={optionsJSON:e});let{optionsJSON:t,useAutoRegister:n=!1}=e;if(!Wt())throw new Error("WebAuthn is not supported in this browser");let r={...t,challenge:co(t.challenge),user:{...t.user,id:co(t.user.id)},excludeCredentials:t.excludeCredentials?.map(Es)},a={};n&&(a.mediation="conditional"),a.publicKey=r,a.signal=Cs.createNewAbortSignal();let s;try{s=await navigator.credentials.create(a)}catch(f){throw Fm({error:f,options:a})}if(!s)throw new Error("Registration was not completed");let{id:l,rawId:c,response:d,type:u}=s,_;typeof d.getTransports=="function"&&(_=d.getTransports());let p;if(typeof d.getPublicKeyAlgorithm=="function")try{p=d.getPublicKeyAlgorithm()}catch(f){Oc("getPublicKeyAlgorithm()",f)}let m;if(typeof d.getPublicKey=="function")try{let f=d.getPublicKey();f!==null&&(m=ht(f))}catch(f){Oc("getPublicKey()",f)}let h;if(typeof d.getAuthenticatorData=="function")try{h=ht(d.getAuthenticatorData())}catch(f){Oc("getAuthenticatorData()",f)}return{id:l,rawId:ht(c),response:{attestationObject:ht(d.attestationObject),clientDataJSON:ht(d.clientDataJSON),transports:_,publicKeyAlgorithm:p,publicKey:m,authenticatorData:h},type:u,clientExtensionResults:s.getClientExtensionResults(),authenticatorAttachment:$s(s.authenticatorAttachment)}}function Oc(e,t){console.warn(`The browser extension that intercepted this WebAuthn API call incorrectly implemented ${e}. You should report this error to them.
`,t)}function Bm(){if(!Wt())return Ic.stubThis(new Promise(t=>t(!1)));let e=globalThis.PublicKeyCredential;return e?.isConditionalMediationAvailable===void 0?Ic.stubThis(new Promise(t=>t(!1))):Ic.stubThis(e.isConditionalMediationAvailable())}var Ic={stubThis:e=>e};function jm({error:e,options:t}){let{publicKey:n}=t;if(!n)throw Error("options was missing required publicKey property");if(e.name==="AbortError"){if(t.signal instanceof AbortSignal)return new ge({message:"Authentication ceremony was sent an abort signal",code:"ERROR_CEREMONY_ABORTED",cause:e})}else{if(e.name==="NotAllowedError")return new ge({message:e.message,code:"ERROR_PASSTHROUGH_SEE_CAUSE_PROPERTY",cause:e});if(e.name==="SecurityError"){let r=globalThis.location.hostname;if(Kr(r)){if(n.rpId!==r)return new ge({message:`The RP ID "${n.rpId}" is invalid for this domain`,code:"ERROR_INVALID_RP_ID",cause:e})}else return new ge({message:`${globalThis.location.hostname} is an invalid domain`,code:"ERROR_INVALID_DOMAIN",cause:e})}else if(e.name==="UnknownError")return new ge({message:"The authenticator was unable to process the specified options, or could not create a new assertion signature",code:"ERROR_AUTHENTICATOR_GENERAL_ERROR",cause:e})}return e}async function Um(e){!e.optionsJSON&&e.challenge&&(console.warn("startAuthentication() was not called correctly. It will try to continue with the provided options, but this call should be refactored to use the expected call structure instead. See https://simplewebauthn.dev/docs/packages/browser#typeerror-cannot-read-properties-of-undefined-reading-challenge for more information."),e={optionsJSON:e});let{optionsJSON:t,useBrowserAutofill:n=!1,verifyBrowserAutofillInput:r=!0}=e;if(!Wt())throw new Error("WebAuthn is not supported in this browser");let a;t.allowCredentials?.length!==0&&(a=t.allowCredentials?.map(Es));let s={...t,challenge:co(t.challenge),allowCredentials:a},l={};if(n){if(!await Bm())throw Error("Browser does not support WebAuthn autofill");if(document.querySelectorAll("input[autocomplete$='webauthn']").length<1&&r)throw Error('No <input> with "webauthn" as the only or last value in its `autocomplete` attribute was detected');l.mediation="conditional",s.allowCredentials=[]}l.publicKey=s,l.signal=Cs.createNewAbortSignal();let c;try{c=await navigator.credentials.get(l)}catch(h){throw jm({error:h,options:l})}if(!c)throw new Error("Authentication was not completed");let{id:d,rawId:u,response:_,type:p}=c,m;return _.userHandle&&(m=ht(_.userHandle)),{id:d,rawId:ht(u),response:{authenticatorData:ht(_.authenticatorData),clientDataJSON:ht(_.clientDataJSON),signature:ht(_.signature),userHandle:m},type:p,clientExtensionResults:c.getClientExtensionResults(),authenticatorAttachment:$s(c.authenticatorAttachment)}}var Vr=({hostname:e})=>["localhost","127.0.0.1","[::1]"].includes(e);function As(){let{value:e}=P(()=>g(b.GET("/.well-known/oauth-authorization-server")),[]);return e&&new URL(`${e.issuer}/`)}var Rs=e=>!!e&&e.origin!==location.origin;async function qb(e){let{path:t}=await g(b.POST("/v1/sign-in-codes",{body:{}}));location.assign(new URL(`.${t}`,e))}function Ps({address:e,mayMove:t}){if(Vr(e)&&!Vr(location))return o("p",{class:"aside",children:i("no_public_address")});let n=o("a",{href:new URL(location.hash,e).href,children:e.host});return o("div",{class:"aside",children:[o("p",{children:X("only_at_the_public_address",{link:n})}),t&&o("button",{type:"button",onClick:()=>A(()=>qb(e)),children:i("go_there_signed_in")})]})}var Bb={Edg:"Edge",Firefox:"Firefox",Chrome:"Chrome",Safari:"Safari"},jb={Android:"Android",iPhone:"iPhone",iPad:"iPad",Mac:i("a_mac"),Windows:"Windows",Linux:"Linux"};function Os(){let e=t=>Object.entries(t).find(([n])=>navigator.userAgent.includes(n))?.[1];return i("name_of_a_device",{browser:e(Bb)??i("a_browser"),system:e(jb)??i("a_device")})}function Hm(e){throw e.name==="InvalidStateError"?new Error(i("passkey_here_already")):new Error(i("no_passkey_given"))}var Mc=async()=>(await g(b.GET("/v1/players/me/passkeys"))).items,Lc=e=>g(b.DELETE("/v1/players/me/passkeys/{passkey}",{params:{path:{passkey:e}}})).catch(ae("not_found"));async function Wm(){let{options:e}=await g(b.POST("/v1/session-options"));return{...await Um({optionsJSON:e}).catch(Hm)}}async function Ub(){let{options:e}=await g(b.POST("/v1/players/me/passkey-options")),t={...await qm({optionsJSON:e}).catch(Hm)};await g(b.POST("/v1/players/me/passkeys",{body:{name:Os(),credential:t}}))}function zc({children:e,mayMove:t}){let n=As();return isSecureContext?Rs(n)?o(Ps,{address:n,mayMove:t}):/^[\d.]+$|^\[/.test(location.hostname)?n&&o("p",{class:"aside",children:i("passkeys_need_a_name")}):Wt()?e:o("p",{class:"aside",children:i("browser_without_passkeys")}):o("p",{class:"aside",children:i("passkeys_need_https")})}function Gm({mayAdd:e}){let{value:t,error:n,reload:r}=P(Mc,[],qt);async function a(){return await Ub(),r(),i("passkey_added")}async function s({id:l,name:c}){let d=i("about_removing_a_passkey",{name:$(c)});if(await D(i("remove_this_passkey"),d,i("remove")))return await Lc(l),r(),i("passkey_removed")}return o(k,{children:[o("h2",{class:"later",children:i("passkeys")}),o("p",{children:i("about_passkeys")}),o(B,{error:n}),o("ul",{class:"list passkeys",children:t?.map(l=>o("li",{class:"row spread",children:[o("span",{children:[o("strong",{children:$(l.name)}),l.created_at&&o("small",{children:i("added_on_time",{time:V(l.created_at)})}),o("small",{children:l.last_used_at?i("last_used_on_time",{time:V(l.last_used_at)}):i("not_used_yet")})]}),o("button",{type:"button","aria-label":i("remove_the_passkey_name",{name:$(l.name)}),onClick:()=>A(()=>s(l)),children:i("remove")})]},l.id))}),e&&o(zc,{mayMove:!0,children:o("button",{type:"button",onClick:()=>A(a),children:i("add_a_passkey")})})]})}var Nc=oe("mazzo.no-recovery-code",!1),Is=oe("mazzo.unsaved-recovery-code",!1),uo=e=>!!e?.has_recovery_code&&!Is.get();async function Wo(e,t=i("i_have_saved_it")){let n=i("the_one_that_you_have");if(uo(e)&&!await D(i("replace_your_recovery_code"),n,i("replace_it")))return!1;Is.set(!0);let{code:r}=await g(b.POST("/v1/players/me/recovery-code")),a=o(k,{children:[o("p",{children:i("keep_it_somewhere_safe_outside")}),o(ke,{label:i("recovery_code"),text:r})]});return Is.set(!await D(i("your_recovery_code"),a,t)),!Is.get()}async function Km(){Nc.set(!1);let[e,t,n]=await Promise.all([Tt(),Mc(),Ac()]),r=[...e.items.filter(({current:c})=>!c).map(c=>({name:pt(c),end:()=>Fo(c.id)})),...t.map(({id:c,name:d})=>({name:i("the_passkey_name",{name:$(d)}),end:()=>Lc(c)})),...n.map(({id:c,client:d})=>({name:hn(d),end:()=>Rc(c)}))],a=new Set(r),s=o(k,{children:[o("p",{children:i("whoever_has_a_device")}),r.map(c=>o("label",{class:"check",children:[o("input",{type:"checkbox",defaultChecked:!0,onChange:()=>a.delete(c)||a.add(c)})," ",c.name]},c))]});r.length&&await D(i("sign_out_your_other_devices"),s,i("sign_out_those_ticked"))&&await Promise.all([...a].map(({end:c})=>c()));let l=i("the_one_that_you_typed");await D(i("get_a_new_recovery_code"),l,i("get_a_new_code"))&&await Wo()}function qn(){let{value:e,reload:t}=P(Tt,[]);return Nc.use()||!e||uo(e)||e.has_passkey||!_t(Bt(e))?null:o("section",{class:"panel offer","aria-label":i("keep_your_account"),children:[o("p",{children:i("if_this_browser_forgets")}),o("div",{class:"row",children:[o("button",{type:"button",class:"primary",onClick:()=>A(()=>Wo(e).then(t)),children:i("get_a_recovery_code")}),o("button",{type:"button",onClick:()=>Nc.set(!0),children:i("not_now")})]})]})}var Dc=Ce(void 0),Fc=!1;function Hb(){Fc=!0,g(b.GET("/v1/server")).then(Dc.set,()=>{Fc=!1,Dc.set(null)})}function Go(){let e=E.use();return G(()=>{!e&&!Fc&&Hb()},[e]),Dc.use()}var Ms=oe("mazzo.destination","",{storage:"sessionStorage"});function Ls(){location.replace(Ms.get()||"#/"),Ms.set("")}var Vm=i("guest",{number:100+Math.floor(Math.random()*900)}),Gt=oe("mazzo.invitation","",{storage:"sessionStorage"}),qc=e=>e.replace(/^.*[?&]code=([^&]*).*$/,"$1").replace(/\s/g,"");async function Fe(e){async function t(){if(E.get())return;let n=e("key").includes("code=")?qc(e("key")):e("key")||Gt.get();if(/[^ -~\xa0-\xff]/.test(n))throw new Error(i("that_is_no_invitation"));let r=n?{"Registration-Key":n}:{},a=await g(b.POST("/v1/players",{params:{header:r},body:{name:e("name")||Vm}}));E.get()||E.set(a),Gt.set("")}try{await(navigator.locks?.request("mazzo.me",t)??t())}catch(n){throw ee(n,"forbidden")&&Gt.set(""),n}}function qe(){let[e,t,n]=[E.use(),Go(),Gt.use()];return e?null:o(k,{children:[o(L,{label:i("your_name"),children:o("input",{name:"name",dir:"auto",placeholder:Vm,maxLength:40,autocomplete:"nickname"})}),t?.registration==="closed"&&!n&&o(L,{label:i("registration_key"),children:o("input",{name:"key",required:!0,autocomplete:"off"})})]})}var Wb={day:86400,hour:3600,minute:60,second:1},Gb=200,Kt=({game:e,options:t,turn_seconds:n,rated:r,sealed:a})=>({game:e,options:t,turn_seconds:n,rated:r,sealed:!!a});function Bc(e){let[t,n]=Object.entries(Wb).find(([,r])=>e%r===0)??["second",1];return new Intl.NumberFormat(Ue,{style:"unit",unit:t,unitDisplay:"long"}).format(e/n)}function _o({options:e,turn_seconds:t,rated:n,sealed:r}){let a=[n?i("rated"):i("casual")];return r&&a.push(i("term_sealed")),"deals"in e&&a.push(e.deals?i("count_of_deals",{count:e.deals}):i("no_fixed_length")),"cappotto"in e&&e.cappotto==="double"&&a.push(i("all_nine_tricks_double_the_stakes")),"max_turns"in e&&e.max_turns!==Gb&&a.push(i("at_most_turns_turns",{turns:e.max_turns})),"payouts"in e&&a.push(i("with_house_rules")),a.push(t?i("time_a_move",{time:Bc(t)}):i("no_clock")),a.join(", ")}var ft=({creator:e,sealed:t,round:n})=>e==="matchmaker"&&!!t&&!n;var Yr=15,jc=oe("mazzo.seek",""),Ym=oe("mazzo.sought",{}),Uc=async()=>E.get()?(await g(b.GET("/v1/seeks"))).items:[],Hc=async()=>(await g(b.GET("/v1/tables",{params:{query:{player:"me",status:"playing",limit:100}}}))).items,Zm=(e,t)=>g(b.GET("/v1/seeks/{seek}",{params:{path:{seek:e},query:{wait:t,keep_for:Yr}},fetch:n=>we.send(n,{patienceMs:0})}));async function po(e){try{await g(b.DELETE("/v1/seeks/{seek}",{params:{path:{seek:e}},keepalive:!0}))}catch(t){if(!ee(t,"already_matched"))throw t;return String(t.problem.values?.table)}}var Qm=async()=>jc.get()&&po(jc.get()).catch(ae("not_found","unauthenticated"));async function Kb(e){let t=await Uc();if(t.length){let c=i("you_are_already_looking");if(!await D(i("replace_your_other_search"),c,i("replace_the_search")))return location.hash;let d=(await Promise.all(t.map(({id:u})=>po(u)))).find(Boolean);if(d)return M(`tables/${d}`)}let n=e&&(await Hc()).find(c=>c.rated);if(!n)return;let[r,a]=[i("go_to_that_game"),i("look_for_another")],s=i("its_clock_keeps_running"),l=await D(i("you_are_in_a_rated"),s,a,r);if(l!==a)return l?M(`tables/${n.id}`):location.hash}async function Zr(e,t){let n=await Kb(e.rated);if(n)return n;let r={...e,deck:t,keep_for:Yr,entropy:cn("entropy of a seek")},{id:a,table:s}=await g(b.POST("/v1/seeks",{body:r}));return jc.set(a),Ym.set({game:e.game,deck:t}),s?M(`tables/${s}`):M(`find/${a}`,{deck:t})}async function Jm(e){let{game:t,deck:n}=Ym.get();if(e.game==="mei"&&t!=="mei")return ie("find",{game:"mei",rated:String(e.rated)});location.assign(await Zr(Kt(e),e.game==="mei"?n:void 0))}async function Vb(e){let[t,n]=await Promise.all([Tt(),Hc()]).catch(ae("unauthenticated"))??[],r=[n?.some(({turn_seconds:u})=>u)&&i("you_are_in_a_game"),i("this_browsers_token_ends_wherever"),i("the_evidence_is_erased",{failed:it.get().length>0})].filter(Boolean).join(" "),a=t?.items.filter(u=>_t(u)&&!u.current)??[],s=uo(t);if(!_t(Bt(t))||t?.has_passkey||s&&a.length)return!!await D(e,r,i("sign_out"));let l=a.length?i("only_other_devices",{devices:Nn(a.map(u=>i("quoted",{text:pt(u)}))),count:a.length}):i("no_other_device",{hasCode:s}),c=i("get_a_recovery_code_first"),d=await D(e,`${l} ${r}`,c,i("sign_out_anyway"));return d===c?Wo(t,i("saved_so_sign_out")):!!d}function Xm(){if(!navigator.onLine)throw new ce("no_answer","")}async function Ko(e=i("sign_out_question")){try{if(Xm(),await Qm(),!await Vb(e))return!1;Xm(),await Fo("current")}catch(t){if(!(t instanceof ce))throw t;let n=i("this_browser_can_forget");if(!await D(i("the_server_did_not_answer"),n,i("forget_it_here")))return!1}return zo(),!0}function Wc(e){let t={"Idempotency-Key":cn("a sign-in")};return g(b.POST("/v1/sessions",{params:{header:t},body:{...e,name:Os()}}))}async function zs({recovered:e,...t}){let n=E.get(),r=i("switch_accounts",{name:$(n?.name??""),other:$(t.name)});if(!(n&&n.id!==t.id&&!await Ko(r)))return E.set(t),e&&await Km(),i("signed_in_as_name",{name:$(t.name)})}async function Yb(e){let t=qc(e("secret"));try{return await zs(await Wc({code:t}))}catch(n){let a=ee(n,"unauthenticated")&&/^[!-~]+$/.test(t)&&(await b.GET("/v1/players/me",{headers:{Authorization:`Bearer ${t}`}})).data;if(!a)throw n;return zs({...a,token:t})}}async function Zb(e,t){let n=E.get(),r=n&&e.startsWith(n.id),a=Bt(r&&await Tt().catch(ae("unauthenticated"))||void 0),s;if(!a||!(t||_t(a))){let l=await Wc({code:e});if(s=await zs(l),!s){let c={Authorization:`Bearer ${l.token}`};return await b.DELETE("/v1/players/me/tokens/{token}",{params:{path:{token:"current"}},headers:c}),location.replace("#/")}}return t?location.replace(M(`tables/${encodeURIComponent(t)}`)):Ls(),s}function eh({query:e}){let[t,n]=O(),r=a=>A(()=>Zb(a,e.get("table")).catch(s=>{throw n(s instanceof ce?a:void 0),s}));return G(()=>{let a=e.get("code");e.delete("code"),Ut("sign-in"),a&&r(a)},[e]),t?o("section",{class:"panel narrow",children:[o(U,{children:i("the_link_has_not_signed")}),o("button",{type:"button",class:"primary",onClick:()=>r(t),children:i("try_again")})]}):o(Me,{children:o("section",{class:"panel narrow",children:[o(U,{children:i("you_are_signed_in")}),o("a",{href:"#/",children:i("go_to_the_lobby")})]})})}function Me({children:e,why:t,after:n}){let[r,a]=[E.use(),Go()];return r?e:o("section",{class:"panel narrow",children:[o(U,{children:a?.private?i("this_server_is_private"):i("who_is_playing")}),a?.private&&o("p",{children:i("about_a_private_server")}),t,o("form",{class:"row end",onSubmit:Z(Fe),children:[o(qe,{}),o("button",{type:"submit",class:"primary",children:i("continue")})]}),o("h2",{children:i("played_here_before")}),o(mo,{}),n]})}var mo=()=>o(k,{children:[o(zc,{children:o("button",{type:"button",onClick:()=>A(async()=>zs(await Wc({passkey:await Wm()}))),children:i("sign_in_with_a_passkey")})}),o("p",{children:i("on_a_device")}),o("form",{class:"row end",onSubmit:Z(Yb),children:[o(L,{label:i("recovery_code_or_token"),children:o("input",{name:"secret",type:"password",required:!0,autocomplete:"current-password"})}),o("button",{type:"submit",children:i("sign_in")})]})]});var Qb=5e3;async function Gc(e){let{response:t}=await new sn(".").raw.GET("/v1/players/{player}/ratings",{params:{path:{player:e}}});return t.status===404}async function Jb(){let e=E.get();if(!e)return;let t=await g(b.GET("/v1/players/me")).catch(ae("unauthenticated"));if(!t)return{token:e.token,deleted:await Gc(e.id)};Tm(t),t.name!==e.name&&E.get()===e&&E.set({...e,name:t.name})}function th(e){let t=P(Jb,[e?.token],Qb).value;return t?.token===e?.token?t:void 0}var nh=({me:e,deleted:t})=>o("section",{class:"panel narrow",children:[o(U,{children:t?i("this_account_has_been_deleted"):i("this_device_is_signed_out")}),!t&&o("p",{children:i("sign_in_has_ended",{name:$(e.name)})}),!t&&o(mo,{}),o("p",{children:o("button",{type:"button",class:t?"primary":"",onClick:zo,children:i("go_on_without_it")})})]});async function Xb(e){let t=o(k,{children:[o("p",{children:i("your_name_decks_and_tokens")}),o("p",{children:i("the_evidence_is_erased",{failed:it.get().length>0})}),o("p",{children:i("you_leave_your_books_so")})]});if(await D(i("delete_your_account"),t,i("delete_it_for_good")))return await g(b.DELETE("/v1/players/me")).catch(async n=>{if(!(ee(n,"unauthenticated")&&await Gc(e.id)))throw n}),zo(),i("your_account_is_deleted")}function oh({me:e}){let{value:t,error:n,reload:r}=P(Tt,[],qt),a=Bt(t),s=!!a?.scopes.includes("account"),l=ys()?.name_locked;async function c(d){return E.set({...e,...await g(b.PATCH("/v1/players/me",{body:{name:d("name")}}))}),i("renamed")}return o("div",{class:"columns",children:[o("div",{children:[o("section",{class:"panel",children:[o(U,{tab:i("account"),children:$(e.name)}),o(B,{error:n}),t&&!s&&o("p",{children:i("this_browser_was_signed")}),l&&o("p",{class:"aside",children:i("your_name_is_locked")}),s&&!l&&o("form",{class:"row end",onSubmit:Z(c),children:[o(L,{label:i("your_name"),children:o("input",{name:"name",dir:"auto",defaultValue:e.name,required:!0,maxLength:40},e.name)}),o("button",{type:"submit",children:i("rename")})]}),s&&o(Gm,{mayAdd:_t(a)}),_t(a)&&o(k,{children:[o("h2",{class:"later",children:i("recovery_code")}),o("p",{children:i("about_the_recovery_code",{has:uo(t)})}),o("button",{type:"button",onClick:()=>A(()=>Wo(t).then(r)),children:uo(t)?i("replace_my_recovery_code"):i("get_a_recovery_code")})]}),o("h3",{children:i("leaving")}),o("div",{class:"row",children:[o("button",{type:"button",onClick:()=>A(async()=>await Ko()&&i("signed_out")),children:i("sign_out")}),s&&o("button",{type:"button",onClick:()=>A(()=>Xb(e)),children:i("delete_my_account")})]})]}),o(Sm,{me:e}),o(bm,{}),s&&o(k,{children:[o(vm,{}),o(km,{})]})]}),t&&a&&!n&&o("div",{children:[o(Nm,{tokens:t.items,manages:s,reload:r}),s&&o(Dm,{})]})]})}function Kc(){let e=As();return Rs(e)?o(Ps,{address:e}):null}function Ns(e){let{value:t,error:n}=P(Tt,[]);if(!t)return o(_e,{error:n});let r=Bt(t),a=r?.scopes.includes("account")?[...r.scopes,...r.reads.map(s=>`read:${s}`)]:void 0;return o(ew,{...e,held:a})}function ew({request:{client:e,scope:t},allow:n,deny:r,children:a,held:s}){let l=t.split(" ").filter(p=>s?.includes(p)),{ticked:c,chosen:d,boxes:u}=xs(l),_=d.includes("read:hands");return o("section",{class:"panel narrow consent",children:[o(U,{tab:i("let_an_app_in"),children:i("name_asks_for_your_account",{name:hn(e)})}),o(Kc,{}),a,e.kind!=="device"&&o("p",{children:i("about_the_client",{kind:e.kind})}),s?o("fieldset",{children:[o("legend",{children:i("it_will_know_your_name",{name:$(E.get()?.name??""),more:u.length>0})}),u]}):o("p",{class:"trouble",children:i("this_browser_was_signed")}),c.includes("money")&&o("p",{class:"trouble",children:i("it_can_lose_your_money")}),_&&e.kind==="application"&&o("p",{children:i("your_seat_will_show_it")}),o("p",{class:"soft",children:i("you_can_end_it_later")}),o("div",{class:"row",children:[o("button",{type:"button",onClick:()=>A(r),children:i("deny")}),s&&o("button",{type:"button",class:"primary",onClick:()=>A(()=>n(c.join(" "))),children:i("allow")})]})]})}var Ds=({allowed:e})=>o("section",{class:"panel narrow",children:[o(U,{children:i("answered_the_client",{allowed:e})}),o("p",{children:i("go_back_to_the_app")}),o("a",{href:"#/account",children:i("account")})]});function rh({query:e}){let t=()=>g(b.GET("/v1/oauth/request",{querySerializer:()=>String(e)})),{value:n,error:r}=P(async()=>({...await t(),query:e}),[e]),[a,s]=O();if(ee(r,"invalid_request"))return o(tw,{problem:r.problem,query:e});if(n?.query!==e)return o(_e,{error:r});if(a!==void 0)return o(Ds,{allowed:a});async function l(p,m){s(m),location.replace(p)}async function c(p){let m=v=>e.get(v)??"",f={...{client_id:m("client_id"),redirect_uri:m("redirect_uri"),state:m("state")},scope:p,code_challenge:m("code_challenge"),code_challenge_method:"S256"};await l((await g(b.POST("/v1/oauth/consents",{body:f}))).redirect_to,!0)}let[d,u]=[hn(n.client),()=>l(n.deny_to,!1)],_=o("p",{children:o("button",{type:"button",onClick:u,children:i("go_back_without_signing_in")})});return n.error?o("section",{class:"panel narrow",children:[o(U,{children:i("this_sign_in_cannot_go_on")}),o("p",{children:i("the_client_asked_wrongly",{name:d,error:n.error})}),_]}):o(Me,{why:o("p",{children:i("name_asks_for_an_account",{name:d})}),after:_,children:o(Ns,{request:n,allow:c,deny:u})})}function tw({problem:e,query:t}){let[n="",[r]=[]]=Object.entries(e.errors??{})[0]??[];return o("section",{class:"panel narrow",children:[o(U,{children:i("this_sign_in_cannot_go_on")}),o("p",{children:i("the_client_cannot_be_trusted")}),o("p",{class:"trouble",children:[o("code",{children:[n,"=",t.getAll(n).join(" ")]}),o("br",{}),r]}),o("a",{href:"#/",children:i("go_to_the_lobby")})]})}var ah=({query:e})=>o(Me,{why:o("p",{children:i("a_device_asks_for_an_account")}),children:o(nw,{given:e.get("user_code")??""},e)});function nw({given:e}){let[t,n]=O(),[r,a]=O();async function s(c){n({...await g(b.GET("/v1/oauth/device-request",{params:{query:{user_code:c}}})),code:c})}if(G(()=>t&&Ut("device",{user_code:t.code}),[t]),G(()=>{e&&A(()=>s(e))},[]),r!==void 0)return o(Ds,{allowed:r});if(!t)return o("form",{class:"panel narrow",onSubmit:Z(c=>s(c("code"))),children:[o(U,{children:i("enter_a_devices_code")}),o(Kc,{}),o("div",{class:"row end",children:[o(L,{label:i("the_code_that_it_shows"),children:o("input",{name:"code",defaultValue:e,required:!0,maxLength:20,placeholder:"BCDF-GHJK",autocomplete:"off",autocapitalize:"characters",spellcheck:!1})}),o("button",{type:"submit",class:"primary",children:i("continue")})]})]});let l=async(c,d)=>{await g(b.POST("/v1/oauth/device-consents",{body:{user_code:t.code,approved:c,scope:d}})),Ut("device"),a(c)};return o(Ns,{request:t,allow:c=>l(!0,c),deny:()=>l(!1),children:[o("p",{class:"user-code",children:t.code.toUpperCase().replace(/[^A-Z]/g,"").replace(/^.{4}/,"$&-")}),o("p",{class:"trouble",children:i("only_your_own_device")})]})}function sh({children:e}){let[t,n]=[E.use(),Go()],r=!t&&!!n?.private;return G(()=>Ms.set(r?location.hash:""),[r]),!t&&n===void 0?o(_e,{}):r?o(Me,{children:e}):e}async function ow(){let e=Gt.get();await Ko()&&Gt.set(e)}function ih({query:e}){let[t,n]=[E.use(),Gt.use()||e.get("code")],[r,a]=O("");gr(()=>{let l=e.get("code");l&&(e.delete("code"),Ut("join"),Gt.set(l),a(""))},[e]),G(()=>{t&&!n&&Ls()},[t,n]);async function s(l){await Fe(l).catch(c=>{if(!ee(c,"forbidden"))throw c;a(c.message)})}return n?o("section",{class:"panel narrow",children:[o(U,{children:i("you_are_invited")}),t?o(k,{children:[o("p",{children:i("invited_while_signed_in",{name:$(t.name)})}),o("div",{class:"row",children:[o("button",{type:"button",class:"primary",onClick:()=>Gt.set(""),children:i("keep_this_account")}),o("button",{type:"button",onClick:()=>A(ow),children:i("sign_out_and_join")})]})]}):o(k,{children:[o("p",{children:i("about_an_invitation")}),o("form",{class:"row end",onSubmit:Z(s),children:[o(qe,{}),o("button",{type:"submit",class:"primary",children:i("join_this_server")})]}),o("h2",{children:i("played_here_before")}),o(mo,{})]})]}):o(Me,{why:r&&o("p",{class:"trouble",role:"alert",children:r}),children:null})}var Fs;function Bs(){return P(()=>(Fs??=g(b.GET("/v1/currencies")).then(({items:e})=>new Map(e.map(t=>[t.code,t.decimals]))),Fs.catch(()=>{Fs=void 0}),Fs),[]).value}var qs="XXX",lt=(e,t=2)=>e===qs?i("points",{count:t}):e,js=(e,t)=>new Intl.NumberFormat(ln,t).format(e);function Oe(e,{currency:t,decimals:n},r=!1){let a={minimumFractionDigits:n,maximumFractionDigits:n},s=js(`${e}e-${n}`,{...a,signDisplay:r?"exceptZero":"auto"});return $(`${s.replace("-","\u2212")}\xA0${lt(t,Math.abs(e))}`)}function Et(e,t,n=!1){let r={side:e?e<0?"debt":"credit":"square",amount:Oe(Math.abs(e),t)};return n?i("my_balance",r):i("a_balance",r)}function ch(e){let t=[...js(9876543210,{useGrouping:!1})].reverse();return[...e].map(r=>t.includes(r)?t.indexOf(r):r).join("").trim().replace(/\s/g," ").replace(/’/g,"'")}function lh(e){let t=e.replace(/\D/g,"");return e===t||e===ch(js(BigInt(t),{useGrouping:"always"}))}function fn(e,{currency:t,decimals:n}){let r=ch(e),[,a="",s=""]=lh(r)?["",r]:r.match(/^(.*)[.,٫](\d*)$/)??[],l=Number(a.replace(/\D/g,"")+s.padEnd(n,"0"));if(!lh(a)||s.length>n||!l||!Number.isSafeInteger(l)){let c=js(1250.5,{minimumFractionDigits:n,maximumFractionDigits:n});throw new Error(i("not_an_amount",{unit:lt(t),decimals:n,example:c}))}return l}function Ge({amount:e,currency:t,sign:n}){let r=Bs()?.get(t);return o(k,{children:r===void 0?"\u2026":Oe(e,{currency:t,decimals:r},n)})}function Us(){let e=[...Bs()?.keys()??[]].filter(t=>t!=="EUR"&&t!==qs);return o(L,{label:i("currency"),children:o("select",{name:"currency",children:["EUR",qs,...e].map(t=>o("option",{value:t,children:t===qs?i("points_no_money"):t},t))})})}var J={mediatore:"Mediatore",mei:"Mei"};function Vt({game:e,rated:t,forfeit:n,seats:r,replaced:a,totals:s=[],winners:l=[],by_player:c}){let d=r.flatMap((f,v)=>f?[{...f,seat:v}]:[]),u=new Set(d.filter(({left:f})=>!f).map(({player:f})=>f)),_=[...new Map([...a,...d].map(f=>[f.player,f])).values()].map(({player:f,display_name:v,seat:y})=>({player:f,display_name:v,seat:y,total:(c?c[f]:s[y])??0})),p=_.filter(({player:f})=>u.has(f)||!(t||n)),m=Math.max(...p.map(({total:f})=>f)),h=f=>e==="mei"?l.includes(f.seat):l.length>0&&p.includes(f)&&f.total===m;return _.map(f=>({...f,won:h(f)}))}var ho=e=>Vt(e).filter(({won:t})=>t),gt=e=>Nn(e.map(t=>t?.display_name??""));var rw=4e3;function Ct(e){let t=async n=>e?g(b.GET("/v1/tables",{params:{query:{...e,cursor:n}}})):{items:[],next:null};return tt(`tables ${JSON.stringify(e)}`,t,[cm()],rw)}var Vc=({player:e})=>e===E.get()?.id,aw=({to_act:e,you:t,invited:n})=>n.some(Vc)||e.includes(t??-1);function sw({status:e,seats:t,to_act:n,you:r,invited:a,open_seats:s,paused:l,reason:c}){return e==="finished"?i("how_a_table_ended",{reason:c}):a.some(Vc)?i("your_seat_is_kept"):r===null&&a.length&&a.length===t.filter(d=>!d).length?i("seats_are_kept"):e==="waiting"?i("seats_taken",{count:t.filter(Boolean).length,seats:t.length}):s.length?i("a_seat_is_open"):l?i("paused"):r===null?i("watch"):n.includes(r)?i("your_turn"):i("in_play")}var Yc=e=>[e.hidden&&i("hidden"),e.rated&&i("rated"),ho(e).length&&i("won_by_names",{names:gt(ho(e))}),...e.invited.filter(Vc).map(({invited_by:t})=>i("invited_by",{name:$(t)})),Vt(e).map(t=>t.display_name).join(", ")||i("empty"),V(e.created_at)].filter(Boolean).join(" \xB7 ");function Yt({tables:e,empty:t,below:n}){return e?.length?o("ul",{class:"list",children:e.filter(({id:r},a)=>e.findIndex(s=>s.id===r)===a).map(r=>o("li",{children:[o("a",{href:M(`tables/${r.id}`),children:[o("span",{children:[o("strong",{children:[r.name?`${$(r.name)}: `:"",J[r.game]]})," ",r.stake&&o(Ge,{...r.stake}),o("small",{children:Yc(r)})]}),o("span",{class:r.status!=="finished"&&aw(r)?"tag urgent":"tag",children:sw(r)})]}),n?.(r)]},r.id))}):o("p",{class:"soft",children:e?t:i("loading")})}var pe=({id:e})=>({path:{book:e}}),Hs=e=>Object.fromEntries(e.balances.map(t=>[t.player,t.display_name])),Zt=e=>e.balances.filter(({former:t,deleted:n})=>!t&&!n),Ws=({deleted:e})=>e?i("tag_for_a_deleted_account"):i("former_member"),Vo=e=>e.max_stake?i("a_stake_is_at_most_amount",{amount:Oe(e.max_stake,e)}):i("a_stake_can_be_any_amount"),Yo=e=>e?i("nobody_can_be_made"):i("the_treasurer_can_charge_any"),Gs=e=>e?i("book_needs_signatures"):i("book_needs_no_signatures"),Ks=({amounts:e},{deleted:t})=>t.some(n=>n in e);function Qt({amounts:e,from:t="",to:n="",amount:r},a,s){let l=c=>a[c]??i("another_member");return r?i("a_payment",{from:l(t),to:l(n),amount:Oe(r,s)}):Object.entries(e).map(([c,d])=>`${l(c)} ${Oe(d,s,!0)}`).join(" \xB7 ")}function Vs(e,t){return Object.entries(e).some(([r,a])=>a*t>0&&r!==E.get()?.id)?i("that_takes_effect_once_all"):i("that_costs_only_you_so")}var Zc=(e,t)=>Nn(e.map(n=>t[n]??"")),Ys=({waiting_for:e,display_names:t})=>Zc(e,t);function Qc(e,t){let n=i("kind_of_line",{kind:e});return t==="Written off: the account was deleted"?i("written_off"):t?`${n}: ${$(t)}`:n}function Zs({table:e,round:t,forfeit:n,type:r,payment:a,reason:s,note:l}){return n?i("a_tables_forfeit"):e?i("round_round_of_a_table",{round:t}):Qc(r==="reversal"&&a?"payment-reversal":r,s??l)}var Qr=e=>i("reference_to_a_line",{title:Zs(e),time:V(e.at)}),Qs=({id:e,former:t},n)=>t?g(b.GET("/v1/players/me/statement",{params:{query:{tz:ao,book:e,...n}}})):g(b.GET("/v1/books/{book}/statement",{params:{...pe({id:e}),query:{tz:ao,...n}}})),Js=e=>He(t=>g(b.GET("/v1/books/{book}/proposals",{params:{...pe(e),query:{status:"open",limit:100,cursor:t}}})));async function Zo(e,t){let n=await g(b.POST("/v1/books/{book}/proposals",{params:pe(e),body:t}));return e.reload(),n.status==="open"?i("proposed",{names:Ys(n)}):i("it_is_entered_in_the_book")}function iw(e,t){if(t==="name")return e.name;let n={maximumFractionDigits:4,useGrouping:!1};return e.max_stake?(e.max_stake/10**e.decimals).toLocaleString(ln,n):""}function dh({book:e,reload:t}){let[n,r]=O({}),a=l=>({name:l,value:n[l]?.typed??iw(e,l),onInput:c=>r({...n,[l]:{from:e,...n[l],typed:c.currentTarget.value}})});async function s(l){let c={};n.name&&(c.name=l("name")),n.max_stake&&(c.max_stake=l("max_stake")?fn(l("max_stake"),e):null);let d=await g(b.GET("/v1/books/{book}",{params:pe(e)})),u=p=>n[p]&&![n[p].from[p],c[p]].includes(d[p]),_=[u("name")&&i("the_book_is_now_called_name",{name:$(d.name)}),u("max_stake")&&Vo(d)].filter(Boolean).join(" ");if(!(_&&!await D(i("another_device_has_changed_this"),_,i("replace_that_with_mine")))){if(l("needs_consent")){if(!await D(i("always_need_consent"),`${Yo(!0)} ${i("this_cannot_be_undone")}`,i("turn_it_on")))return;c.needs_consent=!0}return await g(b.PATCH("/v1/books/{book}",{params:pe(e),body:c})),r({}),t(),i("saved")}}return o("form",{onSubmit:Z(s),children:[o("div",{class:"fields",children:[o(L,{label:i("name"),children:o("input",{dir:"auto",required:!0,maxLength:80,...a("name")})}),o(L,{label:i("highest_stake_in_unit",{unit:lt(e.currency)}),children:o("input",{inputMode:"decimal",placeholder:i("no_limit"),...a("max_stake")})}),!e.needs_consent&&o(Jc,{})]}),o("button",{type:"submit",children:i("save")})]})}var Jc=({on:e})=>o("label",{class:"check",children:[o("input",{type:"checkbox",name:"needs_consent",defaultChecked:e})," ",i("always_need_the_consent")]});var Xc=({book:{id:e,invite:t}})=>t?o(ke,{label:i("invite_link"),text:Ht(`books/${e}`,{invite:t})}):null;function fo(e){let{label:t,of:n,text:r,work:a,done:s}=e,l=n?`${t}: ${n}`:t,c=async()=>await D(l,r,t)&&a().then(()=>s);return o("button",{type:"button","aria-label":l,onClick:()=>A(async()=>await c()||null),children:t})}function uh({book:e,reload:t}){let n={treasurer:E.use()?.id};return o("section",{class:"panel offer",children:[o("h2",{children:i("this_book_needs_a_treasurer")}),o("p",{children:i("its_treasurer_has_deleted_their_account")}),o(fo,{label:i("become_the_treasurer"),text:i("you_then_run_the_book"),work:()=>g(b.PATCH("/v1/books/{book}",{params:pe(e),body:n})).then(t),done:i("you_are_the_treasurer")})]})}function _h({book:e,reload:t}){let n=E.use()?.id,[r,a]=[pe(e),e.treasurer===n],s=c=>g(b.DELETE("/v1/books/{book}/members/{player}",{params:{path:{book:e.id,player:c}}})),l=({player:c,display_name:d,outstanding:u,deleted:_})=>o("div",{class:"row",children:[!_&&o(fo,{label:i("make_treasurer"),of:d,text:i("they_then_run_the_book"),work:()=>g(b.PATCH("/v1/books/{book}",{params:r,body:{treasurer:c}})).then(t),done:i("name_is_the_treasurer",{name:d})}),o(fo,{label:i("remove"),of:d,text:i("they_lose_the_book",{balance:Et(u,e)}),work:()=>s(c).then(t),done:i("name_is_removed",{name:d})})]});return o("div",{class:"columns",children:[o("section",{class:"panel",children:[o("h2",{children:i("members")}),o("ul",{class:"list",children:e.balances.map(c=>o("li",{children:[o("strong",{children:c.display_name})," ",c.player===n&&o("span",{class:"tag",children:i("tag_for_you")})," ",c.player===e.treasurer&&!c.deleted&&o("span",{class:"tag gold",children:i("treasurer")}),(c.former||c.deleted)&&o("span",{class:"tag",children:Ws(c)}),a&&c.player!==n&&!c.former&&l(c)]},c.player))}),a&&Zt(e).length===1?o(fo,{label:i("close_this_book"),text:i("everybody_must_be_square"),work:()=>g(b.DELETE("/v1/books/{book}",{params:r})).then(()=>ie("books")),done:i("the_book_is_closed")}):o(fo,{label:i("leave_this_book"),text:i("you_must_be_square"),work:()=>s("me").then(()=>ie("books")),done:i("you_have_left_the_book")})]}),o("section",{class:"panel",children:[o("h2",{children:i("newcomers")}),o("p",{children:e.closed?i("the_book_is_closed_to_newcomers"):i("anybody_who_has_the_invite")}),o(Xc,{book:e}),a&&o("div",{class:"row",children:[o(fo,{label:i("get_a_new_link"),text:i("any_earlier_link_stops_working"),work:()=>g(b.POST("/v1/books/{book}/invite",{params:r})).then(t),done:i("there_is_a_new_invite_link")}),!e.closed&&o(fo,{label:i("close_to_newcomers"),text:i("nobody_can_join_until"),work:()=>g(b.DELETE("/v1/books/{book}/invite",{params:r})).then(t),done:i("closed_to_newcomers")})]}),o("h2",{class:"later",children:i("settings")}),o("p",{children:[Vo(e)," ",e.treasurer&&Yo(e.needs_consent)]}),o("p",{children:Gs(e.needs_signatures)}),a&&o(dh,{book:e,reload:t})]})]})}function ph({book:e}){let t=E.use()?.id,n=Ct({book:e.id,limit:10});return o("section",{class:"panel",children:[o("h2",{children:i("balances")}),o(St,{label:i("each_members_balance"),children:o("table",{class:"figures amounts",children:[o("thead",{children:o("tr",{children:[o("th",{scope:"col",children:i("player")}),o("th",{scope:"col",children:i("won")}),o("th",{scope:"col",children:i("balance")})]})}),o("tbody",{children:e.balances.filter(({former:r,deleted:a,won:s,outstanding:l})=>!(r||a)||s||l).map(({player:r,display_name:a,won:s,outstanding:l,former:c,deleted:d})=>o("tr",{children:[o("th",{scope:"row",children:[a," ",r===t&&o("small",{children:[i("tag_for_you")," "]}),r===e.treasurer&&!d&&o("small",{children:i("treasurer")}),(c||d)&&o("small",{children:Ws({deleted:d})})]}),o("td",{children:Oe(s,e,!0)}),o("td",{children:Et(l,e)})]},r))})]})}),o(Xc,{book:e}),o("h3",{children:i("tables")}),n.error?o(B,{error:n.error}):o(Yt,{tables:n.items,empty:i("none_yet")}),o(se,{more:n.more,children:i("show_earlier_tables")})]})}async function lw(e){let t=i("about_dismissing_a_failure",{kind:e.kind});await D(i("dismiss_this_warning"),t,i("dismiss_the_warning"))&&nm(e)}async function cw(){if(await D(i("trust_the_servers_new_key"),i("about_trusting_a_new_key"),i("trust_the_new_key")))return await we.forgetServerKey(),i("the_new_key_is_trusted")}var ed=()=>o("a",{class:"button",href:"static/verify.html",download:"mazzo-verify.html",children:i("download_the_verifier")});function mh({failure:e,file:t,raised:n}){let{kind:r,id:a,found:s,refused:l}=e,c=Uo().id===a,d=Se(null);G(()=>{let _=!c&&document.querySelector(".banner.live");n&&!_&&d.current?.scrollIntoView({block:"nearest"})},[]);let u=s.filter(({code:_},p)=>s.findIndex(m=>m.code===_)===p);return o("div",{ref:d,class:`trouble alarm failure ${c?"":"elsewhere"}`,role:"alert",children:[o("strong",{children:l?i("secret_was_kept_back"):i("a_record_failed_its_check",{kind:r})}),o("ul",{children:u.map(({code:_,version:p})=>o("li",{children:[i("what_was_found",{code:_})," ",p?i("see_event",{version:p}):""]},_))}),o("p",{children:l?i("after_a_secret_is_kept_back"):i("do_not_settle_yet")}),o("p",{children:X("about_the_evidence_file",{command:o("code",{children:"mazzo verify"})})}),o("div",{class:"row",children:[o("button",{type:"button",class:"primary",onClick:()=>A(()=>om(e,t)),children:i("download_the_evidence")}),o(ed,{}),s.some(({code:_})=>_==="server_key_changed")&&o("button",{type:"button",onClick:()=>A(cw),children:i("trust_the_new_key")}),n&&o("button",{type:"button",onClick:()=>A(()=>lw(e)),children:i("dismiss_the_warning")}),n&&!c&&o("a",{href:r==="table"?M(`tables/${a}`):M(`books/${a}`,{view:"audit"}),children:i("go_to_the_table_or_book",{kind:r})})]})]})}var hh=()=>it.use().map(e=>!e.dismissed&&o(mh,{failure:e,raised:!0},e.name));function go(e,t){let n=it.use().filter(a=>a.id===e),r=t?.failure;return r&&!n.some(({name:a})=>a===r.name)?[r,...n]:n}function Qo({id:e,check:t}){let n=it.use().flatMap(({name:s,dismissed:l})=>l?[]:[s]),r=go(e,t),a=r.filter(({name:s})=>!n.includes(s));return o(k,{children:[a.length<r.length&&o("p",{class:"trouble",children:i("see_the_warning_above")}),a.map(s=>o(mh,{failure:s,file:s.name===t?.failure?.name?t.file:void 0},s.name))]})}var dw=100,yo=oe("mazzo.unchecked",[]);function fh(e){yo.get().includes(e)||yo.set([e,...yo.get()].slice(0,dw))}async function vo(e,t){let[{kind:n,id:r},a]=[e,E.get()?.id??""],l=await(n==="table"?we.checkTable(r,{invite:t}):we.checkBook(r)).catch(Do("GET")),{file:c,report:d}=l,u=cs(e,c,d?.signers[a]?.unsigned);return u&&a===E.get()?.id&&await ds(u,c),(u||c.events?.at(-1)?.type==="table_finished")&&yo.get().includes(r)&&yo.set(yo.get().filter(p=>p!==r)),{...l,failure:u}}function gh(e=[]){let t=e.map(({id:n})=>n).filter(n=>yo.get().includes(n));G(()=>{for(let n of t)vo({kind:"table",id:n}).catch(()=>{})},[String(t)])}var bo=({of:e})=>o("ul",{class:"sentences",children:e.map(t=>o("li",{children:t},t))});function Jo({check:{report:e,file:t}}){let{player:n,key:r,findings:a}=t.evidence;if(!a.some(({code:l})=>l==="unknown_key"))return null;let s=e?.signers[n??""]?.keys.filter(l=>l!==r)??[];return o("div",{class:"notices unknown-keys",children:[o("p",{children:i("signed_with_unknown_keys",{count:s.length})}),o("ul",{children:s.map(l=>o("li",{children:o("code",{children:l})},l))})]})}function Xo({check:{findings:e}}){let t=e.flatMap(({code:n,failure:r})=>r||n==="unknown_key"?[]:[n]);return[...new Set(t)].map(n=>o("p",{class:"soft",children:i("what_was_remarked",{code:n})},n))}var td=({report:e})=>e.deals==="sealed"?o("strong",{class:"deals sealed",children:i("the_deals_were_sealed")}):o("strong",{class:"deals",children:i("the_deals_were_not_sealed")}),uw=({deals:e,sealed_by:t})=>e==="sealed"&&t?.includes(E.get()?.id??"");function yh({table:{id:e,round:t},invite:n}){let{value:r,error:a,reload:s}=P(()=>vo({kind:"table",id:e},n),[e]),l=go(e,r).length>0;return o("div",{class:"checked",children:[o(Qo,{id:e,check:r}),a?o("p",{class:"notices",role:"status",children:[i("the_record_was_not_checked")," ",a.message," ",o("button",{type:"button",onClick:s,children:i("try_again")})]}):!r&&t>0&&o("p",{class:"soft",children:i("checking")}),r?.report&&!l&&t>0&&o("details",{children:[o("summary",{children:[i("this_browser_checked_the_record")," ",o(td,{report:r.report})]}),!r.findings.length&&uw(r.report)&&o("p",{children:i("you_sealed_the_deals")}),o(bo,{of:r.report.verdict}),o(Xo,{check:r})]}),r&&o(Jo,{check:r})]})}var Xs=({of:e})=>e?o("ul",{class:"findings",children:e.map(({ok:t,detail:n})=>o("li",{class:t?"":"trouble",children:[o("strong",{children:t?i("passed"):i("failed")})," ",n]},n))}):o("p",{children:i("checking")});function vh({id:e,check:t,invite:n}){let{report:r}=t,{value:a,error:s}=P(()=>g(b.GET("/v1/tables/{table}/audit",{params:un(e,n),fetch:ro})),[e]),l=go(e,t).flatMap(u=>u.found),c=l.every(({code:u})=>u==="command_unsigned"),d=!r?.ok||a?.ok===!1;return o("section",{class:"panel proof",children:[o("h2",{children:i("what_is_proved")}),o(Qo,{id:e,check:t}),r&&!d&&c&&o(k,{children:[!l.length&&o("p",{children:o(td,{report:r})}),o(bo,{of:r.verdict})]}),o(Jo,{check:t}),a?.ok===!1&&o("p",{class:"trouble",children:i("the_servers_audit_failed")}),a&&!d&&c&&o("p",{children:i("the_server_finds_the_moves_legal")}),o(B,{error:s}),a?.notes.map(u=>o("p",{children:u},u)),o("details",{open:d,children:[o("summary",{children:i("the_checks")}),o("h3",{children:i("checked_by_this_browser")}),o(Xs,{of:r?.checks??[]}),o(Xo,{check:t}),o("h3",{children:i("the_servers_audit")}),o(Xs,{of:a?.checks}),a&&!d&&o(bo,{of:a.verdict})]}),o("p",{children:X("how_to_verify_a_table",{command:o("code",{children:"mazzo verify"})})}),o("div",{class:"row",children:[o("button",{type:"button",onClick:()=>A(()=>st(`v1/tables/${e}/export`,n)),children:i("download_the_export")}),o(ed,{})]}),r?.ok&&t.file.signature&&o(ke,{label:i("the_records_key"),text:t.file.signature.key})]})}function bh({book:e,changes:t}){if(!t.length)return null;let n=Hs(e);return o(k,{children:[o("h3",{children:i("when_a_key_changed")}),o("p",{class:"soft",children:i("about_key_changes")}),o("ul",{class:"list key-changes",children:t.toReversed().map(({player:r,key:a,at:s,table:l})=>o("li",{children:[i("began_to_use_a_key",{name:n[r]??i("another_member"),time:V(s)})," ",l&&o("a",{href:M(`replays/${l}`),children:i("go_to_the_table_or_book",{kind:"table"})}),o("small",{children:o("code",{children:a})})]},`${r} ${a}`))})]})}function wh({book:e}){let{value:t,error:n}=P(()=>g(b.GET("/v1/books/{book}/audit",{params:pe(e),fetch:ro})),[e.id]),r=P(()=>vo({kind:"book",id:e.id}),[e.id]),a=go(e.id,r.value).length>0,s=t?.ok&&!t.unchecked;return o("section",{class:"panel narrow proof",children:[o("h2",{children:i("is_the_book_right")}),o("h3",{children:i("checked_by_this_browser")}),o(Qo,{id:e.id,check:r.value}),!r.value&&!r.error&&o("p",{children:i("checking")}),r.value&&o(k,{children:[!a&&o("p",{children:i("the_book_agrees_with_this_browser")}),o(Jo,{check:r.value}),o(Xo,{check:r.value})]}),o(B,{error:r.error}),o("h3",{children:i("the_servers_audit")}),!t&&!n&&o("p",{role:"status",children:i("checking_every_line_and_every_table")}),t&&o(k,{children:[!s&&o("p",{class:"trouble",children:i("book_is_not_proved")}),o(bo,{of:t.verdict}),o("details",{open:!s,children:[o("summary",{children:i("the_checks")}),o(Xs,{of:t.checks})]}),t.notes.map(l=>o("p",{children:l},l)),o(bh,{book:e,changes:t.key_changes})]}),o(B,{error:n}),o("p",{children:X("how_to_verify_a_book",{command:o("code",{children:"mazzo verify --complete"})})}),o("div",{class:"row",children:[o("button",{type:"button",onClick:()=>A(()=>st(`v1/books/${e.id}/bundle`)),children:i("download_the_bundle")}),o("button",{type:"button",onClick:()=>A(()=>st(`v1/books/${e.id}/receipt`)),children:i("download_a_receipt")})]})]})}var _w=50,pw={xlsx:i("download_spreadsheet"),csv:i("download_csv")},ei=(e,{names:t})=>({...e.display_names,...t}),ti=({url:e,range:t})=>o("div",{class:"row",children:Object.entries(pw).map(([n,r])=>o("button",{type:"button",onClick:()=>A(()=>st(`${e}?${new URLSearchParams({...t,tz:ao,format:n})}`)),children:r},n))});function ni({ledger:e,version:t}){let[n,r]=We("period",{from:"",to:""}),a=Object.fromEntries(Object.entries(n).filter(([,s])=>s));return o("section",{class:"panel statement",children:[o("h2",{children:i("statement")}),o("div",{class:"row end",children:[["from","to"].map(s=>o(L,{label:s==="from"?i("from"):i("until"),children:o("input",{type:"date",value:n[s],onChange:l=>r({...n,[s]:l.currentTarget.value})})},s)),e.former?o(ti,{url:"v1/players/me/statement",range:{...a,book:e.id}}):o(ti,{url:`v1/books/${e.id}/statement`,range:a})]}),o(yw,{ledger:e,version:t,range:a},n)]})}function mw({ledger:e,version:t},n){let[r,a]=O([]),[s,l]=O(null),[c,d]=O(),u=y=>Qs(e,{...n,...y}),_=y=>a(w=>[...new Map([...w,...y].map(C=>[C.version,C])).values()].sort((C,x)=>x.version-C.version));async function p(y){let w=await u({order:"newest",limit:_w,cursor:y});return _(w.items),d(w),l(w.next),w}let[m,h]=We(`lines ${n.from} ${n.to}`,1),f=async y=>_(await He(w=>u({from:y,cursor:w}))),{error:v}=P(()=>r[0]&&!n.from&&!n.to?f(r[0].at):qr(p,m).then(()=>{}),[t]);return{lines:r,ends:c,error:v,more:s?()=>A(()=>p(s).then(()=>h(m+1))):void 0}}var kh=(e,t)=>`${Qr(t)}: ${Qt(t,ei(t,e),e)}.`;async function hw(e,t){let n=`${kh(e,t)} ${i("you_ask_to_undo_it")} ${Vs(t.amounts,1)}`,r=await Bo(i("dispute_this_line"),n,i("dispute_it"),{label:i("what_is_wrong_with_it"),maxLength:200});if(r!==void 0)return Zo(e,{kind:"reversal",line:t.id,reason:r||i("no_reason_given")})}function fw({ledger:e,reversal:t,shown:n}){let r={book:e.id,proposal:t.id},a=()=>g(b.GET("/v1/books/{book}/proposals/{proposal}",{params:{path:r}})),s=P(async()=>n?void 0:a(),[]).value,l=n??s?.disputed_line;return l?o("small",{children:i("undoes_line",{line:Qr(l)})}):null}async function gw(e,t){let n=`${kh(e,t)} ${i("that_will_be_owed_again")}`;if(!await D(i("reverse_this_payment"),n,i("reverse_it")))return;let r={book:e.id,payment:t.id};return await g(b.POST("/v1/books/{book}/payments/{payment}/reversal",{params:{path:r}})),e.reload(),i("the_payment_is_reversed")}function yw({range:e,...t}){let[n,{ledger:r}]=[E.use()?.id??"",t],{lines:a,ends:s,more:l,error:c}=mw(t,e),d=new Set(a.map(({reverses:_})=>_));function u(_){if(_.reversed||d.has(_.id))return o("span",{class:"tag",children:i("reversed")});if(r.proposals.some(m=>m.line===_.id))return o("span",{class:"tag urgent",children:i("disputed")});if(r.closedForGood||Ks(_,r))return null;let p=_.type==="payment"&&!r.former&&r.mayEnter(_.from,_.to);return _.type!=="reversal"&&(p||!!_.amounts[n])&&o("button",{type:"button",onClick:()=>A(()=>(p?gw:hw)(r,_)),children:p?i("reverse"):i("dispute")})}return o(k,{children:[o(B,{error:c}),s&&(e.from||e.to)&&o(vw,{...s,ledger:r}),o("ul",{class:"list",children:a.map(_=>o("li",{class:"row spread",children:[o("div",{children:[o("strong",{children:o(bw,{line:_})}),o("small",{children:[V(_.at),_.entered_by&&i("by_name",{name:ei(_,r)[_.entered_by]}),_.approved_by.length>0&&i("approved_by_names",{names:Zc(_.approved_by,ei(_,r))}),_.game&&J[_.game],_.played_at&&i("played_on_date",{date:so(_.played_at)})].filter(Boolean).join(" \xB7 ")}),_.reverses&&o(fw,{ledger:r,reversal:_,shown:a.find(({id:p})=>p===_.reverses)}),Qt(_,ei(_,r),r)]}),u(_)]},_.id))}),o(se,{more:l,children:i("show_earlier_lines")})]})}var vw=({opening:e,closing:t,ledger:n})=>o(St,{label:i("balances_at_both_ends"),children:o("table",{class:"figures amounts",children:[o("thead",{children:o("tr",{children:[o("th",{scope:"col",children:i("player")}),o("th",{scope:"col",children:i("opening")}),o("th",{scope:"col",children:i("closing")})]})}),o("tbody",{children:t.map(({player:r,outstanding:a},s)=>o("tr",{children:[o("th",{scope:"row",children:n.names[r]??i("you")}),o("td",{children:Et(e[s]?.outstanding??0,n)}),o("td",{children:Et(a,n)})]},r))})]})}),bw=({line:e})=>e.table?o("a",{href:e.forfeit?M(`tables/${e.table}`):M(`replays/${e.table}`,{round:e.round}),children:Zs(e)}):Zs(e);var oi=()=>He(e=>g(b.GET("/v1/books",{params:{query:{cursor:e,limit:100}}}))),ww=1e4,kw=20,nd=e=>g(b.GET("/v1/players/me/balances",{params:{query:{...e,limit:kw}}}));function Sh(e){let t=Se([]);async function n(r){let{balances:a,books:s,next:l}=await nd({cursor:r,waiting:e});return t.current=a,{items:s,next:l??null}}return{...tt("books",n,[],ww),totals:t.current}}var xh=({books:e})=>o("ul",{class:"list",children:e.map(t=>o("li",{children:o("a",{href:M(`books/${t.book}`),children:[o("span",{children:[o("strong",{children:$(t.name)}),o("small",{children:[t.former&&`${t.has_members?i("no_longer_a_member"):i("closed")} \xB7 `,Et(t.outstanding,t,!0)]})]}),t.proposals_waiting>0&&o("span",{class:"tag urgent",children:i("proposals_waiting_to_approve",{proposals_waiting:t.proposals_waiting})})]})},t.book))});function Eh(){let{items:e,more:t}=Sh(!0);return e?.length?o("section",{class:"panel",children:[o("h2",{children:i("waiting_for_your_approval")}),o(xh,{books:e}),o(se,{more:t,children:i("older_books")})]}):null}var Th=(e,t)=>o("strong",{children:o(Ge,{amount:Math.abs(e),currency:t})});function Ch(){let{items:e=[],totals:t,more:n,error:r}=Sh();async function a(s){let l={name:s("name"),currency:s("currency"),needs_consent:!!s("needs_consent"),needs_signatures:!!s("needs_signatures")};ie(`books/${(await g(b.POST("/v1/books",{body:l}))).id}`)}return o("div",{class:"columns",children:[o("section",{class:"panel",children:[o(U,{children:i("my_books")}),o("p",{class:"soft",children:i("a_book_is_a_groups")}),o(B,{error:r}),t.filter(({outstanding:s})=>s).map(({currency:s,outstanding:l})=>o("p",{children:l<0?X("in_all_you_owe_amount",{amount:Th(l,s)}):X("in_all_you_are_owed_amount",{amount:Th(l,s)})},s)),o(xh,{books:e.filter(s=>!s.former||s.outstanding||s.proposals_waiting)}),n&&o("p",{children:o(se,{more:n,children:i("older_books")})}),e.length>0&&o(k,{children:[o("h2",{children:i("my_lines_in_all_my_books")}),o(ti,{url:"v1/players/me/statement"})]})]}),o("form",{class:"panel",onSubmit:Z(a),children:[o("h2",{children:i("open_a_book")}),o("div",{class:"fields",children:[o(L,{label:i("name"),children:o("input",{name:"name",dir:"auto",required:!0,maxLength:80,placeholder:i("thursday_club")})}),o(Us,{})]}),o(Jc,{on:!0}),o("p",{class:"soft",children:i("about_consent")}),o("label",{class:"check",children:[o("input",{type:"checkbox",name:"needs_signatures"})," ",i("need_signatures")]}),o("p",{class:"soft",children:i("about_needing_signatures")}),o("button",{type:"submit",class:"primary",children:i("open_book")})]})]})}function $h(e){throw ee(e,"not_found")?new Error(i("that_invite_link_does_not_work")):e}function Jr({id:e,invite:t,joined:n,otherwise:r}){let a={...pe({id:e}),header:{Invite:t}},{value:s,error:l}=P(()=>g(b.GET("/v1/books/{book}/invitation",{params:a})).catch($h),[t]);async function c(u){await Fe(u),await g(b.POST("/v1/books/{book}/members",{params:pe({id:e}),body:{invite:t}})).catch($h),n?.()}if(l&&r)return r;if(!s)return o(_e,{error:l});let d={count:s.members,currency:lt(s.currency),treasurer:$(s.treasurer_name)};return o("section",{class:"panel narrow",children:[o(U,{children:i("invitation_to_a_book",{name:$(s.name)})}),o("p",{children:[i("facts_of_a_book",d)," ",Vo(s)," ",Yo(s.needs_consent)]}),o("p",{children:Gs(s.needs_signatures)}),o("p",{class:"soft",children:i("what_a_book_is")}),o("form",{class:"row end",onSubmit:Z(c),children:[o(qe,{}),o("button",{type:"submit",class:"primary",children:i("join_the_book")})]}),!E.get()&&o(k,{children:[o("h2",{children:i("played_here_before")}),o(mo,{})]})]})}var Tw=50;async function ri(e,t){let n=d=>Object.keys({...t,...d.amounts}).every(u=>t[u]===d.amounts[u]),[r,{items:a}]=await Promise.all([Js(e),Qs(e,{order:"newest",limit:Tw})]),s=a.find(d=>n(d)&&d.type!=="reversal"&&!d.reversed),l=r.some(n)?i("the_same_is_already_waiting"):s&&i("the_same_was_entered_on_time",{time:V(s.at)}),c=Xp(`/books/${e.id}/`)?i("repeat_of_an_attempt"):i("counts_twice");return l&&o("p",{class:"trouble",children:[l," ",c]})}function Ah({book:e,ledger:t}){let[n,r]=O(!0),a=Zt(e);async function s(l){let c={};for(let{player:h,display_name:f}of a){let[v,y]=["won","lost"].map(w=>l(`${w} ${h}`).replace(/^[0.,]+$/,""));if(v&&y)throw new Error(i("fill_in_what_name_won",{name:f}));(v||y)&&(c[h]=v?fn(v,e):-fn(y??"",e))}let d=Object.values(c).reduce((h,f)=>h+f,0);if(!Object.keys(c).length)throw new Error(i("fill_in_who_won"));if(d){let h={amount:Oe(Math.abs(d),e),moreWon:d>0};throw new Error(i("wins_and_losses_differ",h))}let u=o(k,{children:[await ri(t,c),o("p",{children:[Qt({amounts:c},t.names,e),". ",Vs(c,-1)]})]});if(!await D(i("propose_this"),u,i("propose_it")))return;let _={amounts:c,reason:l("reason"),played_at:l("played_at")||void 0},p=l("game")||void 0,m=await Zo(t,n?{kind:"result",game:p,..._}:{kind:"adjustment",..._});return ie(`books/${e.id}`),m}return o("form",{class:"panel narrow",onSubmit:Z(s),children:[o("h2",{children:i("a_game_played_elsewhere")}),o("div",{class:"fields pairs",children:[o(L,{label:i("what_it_was"),children:o("select",{name:"game",onChange:l=>r(l.currentTarget.value!=="adjustment"),children:[Object.entries(J).map(([l,c])=>o("option",{value:l,children:c},l)),o("option",{value:"",children:i("another_game")}),o("option",{value:"adjustment",children:i("no_game")})]})}),o(L,{label:i("when"),children:o("input",{name:"played_at",type:"date"})})]}),o(L,{label:i("description"),children:o("input",{name:"reason",dir:"auto",required:!0,maxLength:200,placeholder:i("at_annas_kitchen_table")})}),o("table",{class:"figures entry",children:[o("thead",{children:o("tr",{children:[o("th",{scope:"col",children:i("in_unit",{unit:lt(e.currency)})}),o("th",{scope:"col",children:i("won")}),o("th",{scope:"col",children:i("lost")})]})}),o("tbody",{children:a.map(({player:l,display_name:c})=>o("tr",{children:[o("th",{scope:"row",children:c}),["won","lost"].map(d=>o("td",{children:o("input",{name:`${d} ${l}`,"aria-label":i("won_or_lost_by",{name:c,way:d}),inputMode:"decimal"})},d))]},l))})]}),o("button",{type:"submit",class:"primary",children:i("propose")})]})}async function Rh(e,t){let n=Qt({...t,amounts:{}},e.names,e),r=await ri(e,{[t.from]:t.amount,[t.to]:-t.amount}),a=l=>o(k,{children:[r,o("p",{children:l})]});if(!e.mayEnter(t.to,t.from)){let l=i("counts_once_confirmed",{what:n,name:e.names[t.to]});return await D(i("ask_for_this_to_be_confirmed"),a(l),i("ask"))?Zo(e,{kind:"payment",...t}):null}if(!await D(i("record_this_payment"),a(`${n}.`),i("record_it")))return;let s=await g(b.POST("/v1/books/{book}/payments",{params:pe(e),body:t}));return e.reload(),i("recorded_on_time",{time:V(s.at),what:n})}async function Sw(e,t){let{names:n}=e,r={from:n[t.from],to:n[t.to],amount:Oe(t.amount,e)},a=i("about_a_write_off",r);if(await D(i("write_off_this_debt"),a,i("write_it_off")))return await g(b.POST("/v1/books/{book}/write-offs",{params:pe(e),body:t})),e.reload(),i("the_debt_is_written_off")}function od({ledger:e}){let t=E.use()?.id,{names:n,transfers:r,deleted:a}=e,s=Object.keys(n).filter(p=>!a.includes(p)),l=r.find(({from:p,to:m})=>(p===t||m===t)&&s.includes(p)&&s.includes(m));async function c(p,m){let h=fn(p("amount"),e),f=await Rh(e,{from:p("from"),to:p("to"),amount:h,note:p("note")||void 0});return f&&m.reset(),f}let d=(p,m,h)=>o(L,{label:m,children:o("select",{name:p,children:s.toSorted((f,v)=>+(v===h)-+(f===h)).map(f=>o("option",{value:f,children:n[f]},f))})}),u=({from:p,to:m})=>e.proposals.reduce((h,f)=>h+(f.kind==="payment"&&f.from===p&&f.to===m?f.amount??0:0),0);function _(p){let{from:m,to:h}=p;if(a.includes(m)||a.includes(h))return(a.includes(h)?m===t||e.isTreasurer:e.mayEnter(h,m))?o("button",{type:"button",onClick:()=>A(()=>Sw(e,p)),children:i("write_off")}):o("span",{class:"tag",children:i("deleted_account")});let f={...p,amount:p.amount-u(p)};return f.amount<=0?o("span",{class:"tag",children:i("to_be_confirmed")}):(m===t||e.mayEnter(h,m))&&o("button",{type:"button",class:"primary",onClick:()=>A(()=>Rh(e,f)),children:m===t?i("i_have_paid"):i("mark_as_paid")})}return o("section",{class:"panel",children:[o("h2",{children:i("who_should_pay_whom")}),!r.length&&o("p",{role:"status",children:i("everybody_is_square")}),o("ul",{class:"list",children:r.map(p=>o("li",{class:"row spread",children:[o("span",{children:[X("from_pays_to_amount",{from:n[p.from],to:n[p.to],amount:o("strong",{children:Oe(p.amount,e)})}),u(p)>0&&u(p)<p.amount&&o("small",{children:i("part_to_be_confirmed",{amount:Oe(u(p),e)})})]}),_(p)]},p.from+p.to))}),s.length>1&&o(k,{children:[o("h3",{children:i("record_another_amount")}),o("form",{onSubmit:Z(c),children:[o("div",{class:"fields pairs",children:[d("from",i("paid_by"),l?.from??s.find(p=>p!==t)),d("to",i("paid_to"),l?.to??t),o(L,{label:i("amount_in_unit",{unit:lt(e.currency)}),children:o("input",{name:"amount",inputMode:"decimal",required:!0})}),o(L,{label:i("note"),children:o("input",{name:"note",dir:"auto",maxLength:200,placeholder:i("optional")})})]}),o("button",{type:"submit",children:i("record_payment")})]})]})]})}function rd(e,t){let{disputed_line:n,display_names:r}=e;return n?i("to_undo_line",{line:Qr(n),amounts:Qt(n,r,t)}):Qt(e,r,t)}function Ph({proposal:e,ledger:t,state:n}){let{kind:r,game:a,played_at:s,reason:l,note:c,display_names:d,proposed_by:u,at:_}=e;return o("div",{children:[o("strong",{children:Qc(r==="reversal"?"dispute":r,l??c)}),o("small",{children:[a&&J[a],s&&i("played_on_date",{date:so(s)}),i("proposed_by",{name:d[u],time:V(_)}),n].filter(Boolean).join(" \xB7 ")}),rd(e,t)]})}function ad({ledger:e}){let t=E.use()?.id??"",n=l=>Number(l.waiting_for.includes(t)),r=({id:l})=>({path:{book:e.id,proposal:l}});async function a(l){let c=Oe(-(l.amounts[t]??0),e),d=l.kind==="payment"?i("you_confirm_that_you_got_cost",{cost:c}):i("it_costs_you_cost",{cost:c});if(!await D(i("approve_this"),`${rd(l,e)}. ${d}.`,i("approve_it")))return;let u=await g(b.POST("/v1/books/{book}/proposals/{proposal}/approval",{params:r(l)}));return e.reload(),u.status==="open"?i("approved",{names:Ys(u)}):i("it_is_entered_in_the_book")}async function s(l){let c=l.proposed_by===t,d=`${rd(l,e)}. ${i("it_will_not_be_entered")}`,u=i("withdraw_or_reject_it",{own:c});if(await D(i("withdraw_or_reject_this",{own:c}),d,u))return await g(b.POST("/v1/books/{book}/proposals/{proposal}/rejection",{params:r(l)})),e.reload(),i("it_will_not_be_entered")}return e.proposals.length?o("section",{class:"panel offer",children:[o("h2",{children:e.proposals.some(n)?i("waiting_for_you"):i("waiting_for_approval")}),o("ul",{class:"list",children:e.proposals.toSorted((l,c)=>n(c)-n(l)).map(l=>{let c=l.proposed_by===t?i("withdraw"):(l.amounts[t]??0)<0&&i("reject"),d=Ks(l,e)||e.deleted.includes(l.proposed_by),u=d?i("cannot_be_entered"):n(l)&&l.waiting_for.length===1?i("waiting_for_you"):i("waits_for_names",{names:Ys(l)});return o("li",{children:[o(Ph,{proposal:l,ledger:e,state:u}),o("div",{class:"row",children:[!!n(l)&&!d&&o("button",{type:"button",class:"primary",onClick:()=>A(()=>a(l)),children:i("approve")}),c&&o("button",{type:"button",onClick:()=>A(()=>s(l)),children:c})]})]},l.id)})})]}):null}function xw({rejected_by:e,proposed_by:t,display_names:n}){return e?e===t?i("withdrawn"):i("rejected_by_name",{name:n[e]}):i("entered_in_another_way")}function sd({ledger:e}){let t=s=>g(b.GET("/v1/books/{book}/proposals",{params:{...pe(e),query:{status:"rejected",limit:3,cursor:s}}})),{items:n,more:r,error:a}=tt("rejected proposals",t,[e.proposals.length]);return n?.length?o("section",{class:"panel",children:[o("h2",{children:i("not_entered")}),o("ul",{class:"list",children:n.map(s=>o("li",{children:o(Ph,{proposal:s,ledger:e,state:xw(s)})},s.id))}),o(se,{more:r,children:i("show_earlier_proposals")})]}):o(B,{error:a})}var Ew=2e3,Cw={"":i("owed"),lines:i("lines"),game:i("add_a_game"),members:i("members"),audit:i("audit")};async function $w(e){let t=pe({id:e}),n=await Js({id:e}),r=await g(b.GET("/v1/books/{book}",{params:t})).catch(ae("not_found"));return{proposals:n,book:r,own:r?void 0:(await nd({book:e})).books[0]}}function Oh({id:e,invite:t,view:n}){let r=E.use()?.id,{value:a,error:s,reload:l}=P(()=>$w(e),[e],Ew),{book:c,own:d,proposals:u=[]}=a??{};if(c){let m=c.treasurer===r,h=m&&!c.needs_consent,f=S=>c.balances.some(({player:C,former:x})=>C===S&&x),v=(S,C)=>S===r||h&&C!==r&&!f(S),y=c.balances.filter(S=>S.deleted).map(S=>S.player),w={...c,names:Hs(c),deleted:y,proposals:u,mayEnter:v,isTreasurer:m,reload:l};return o(Aw,{book:c,ledger:w,view:n})}if(!d)return t&&ee(s,"not_found")?o(Jr,{id:e,invite:t,joined:l}):o(_e,{error:s});let _=m=>m===r,p=o(Rw,{own:d,ledger:{...d,id:e,closedForGood:!d.has_members,deleted:d.deleted_players,names:{[r??""]:$(E.get()?.name),...d.display_names},proposals:u,mayEnter:_,reload:l}});return t?o(Jr,{id:e,invite:t,joined:l,otherwise:p},"again"):p}function Aw({book:e,ledger:t,view:n}){return o(k,{children:[o("div",{class:"bar",children:[o(U,{children:$(e.name)}),o("span",{class:"gap"}),o("a",{class:"button primary",href:M("new",{book:e.id}),children:i("new_table_in_this_book")})]}),o("nav",{class:"tabs","aria-label":i("this_book"),children:Object.entries(Cw).map(([r,a])=>o("a",{href:M(`books/${e.id}`,{view:r||null}),"aria-current":r===n&&"page",children:a},r))}),e.treasurer&&t.deleted.includes(e.treasurer)&&o(uh,{book:e,reload:t.reload}),n==="game"?o(Ah,{book:e,ledger:t}):n==="members"?o(_h,{book:e,reload:t.reload}):n==="lines"?o(ni,{version:e.version,ledger:t}):n==="audit"?o(wh,{book:e}):o(k,{children:[o(ad,{ledger:t}),o("div",{class:"columns",children:[e.balances.length>1&&o(od,{ledger:t}),o(ph,{book:e})]}),o(qn,{}),o(sd,{ledger:t}),o(ni,{version:e.version,ledger:t})]})]})}var Rw=({own:e,ledger:t})=>o(k,{children:[o("section",{class:"panel",children:[o(U,{children:$(e.name)}),o("p",{children:[e.has_members?i("you_are_no_longer"):i("this_book_is_closed")," ",Et(e.outstanding,e,!0),"."]})]}),o(ad,{ledger:t}),e.transfers.length>0&&o(od,{ledger:t}),o(sd,{ledger:t}),o(ni,{version:e.outstanding,ledger:t})]});function Ih(e){let t=Ft.use()==="lost";gr(()=>{if(e)return we.deviceKey().catch(()=>{}),()=>{Qp(e),we.forgetEvidence(e)}},[e]),gr(()=>{e&&t&&we.forgetEvidence(e)},[t])}var er=()=>Ft.use()?o("p",{class:"notices",children:i("storage_is_unavailable")}):null;function Mh({query:e}){let t=E.use()?.id,n=["game","opponent","book","since","until"].flatMap(y=>e.get(y)?[[y,e.get(y)]]:[]),r=Object.fromEntries(n),a={...r,player:"me",status:"finished",tz:ao},s=y=>g(b.GET("/v1/tables",{params:{query:{...a,cursor:y}}})),{items:l,more:c,error:d}=tt("games",s,[String(e)]),u=P(oi,[]).value??[],[_,p]=O({});G(()=>{let y=(l??[]).flatMap(({seats:w})=>w.flatMap(S=>S&&!S.bot?[S]:[]));p(w=>({...w,...Object.fromEntries(y.map(S=>[S.player,S.display_name]))}))},[l]);let m=u.flatMap(({balances:y})=>y.map(w=>[w.player,w.display_name])),h=Object.entries({...Object.fromEntries(m),..._}).filter(([y])=>y!==t),f=y=>({value:r[y]??"",onChange:({currentTarget:w})=>location.replace(M("games",{...r,[y]:w.value||null}))}),v=(y,w,S)=>o(L,{label:w,children:o("select",{...f(y),children:[["",i("any")],...S].map(([C,x])=>o("option",{value:C,children:x},C))})});return o("section",{class:"panel",children:[o(U,{children:i("my_games")}),o("details",{open:n.length>0||innerWidth>600,children:[o("summary",{children:i("filters")}),o("div",{class:"fields pairs",children:[v("game",i("game"),Object.entries(J)),v("opponent",i("played_with"),h.toSorted((y,w)=>y[1].localeCompare(w[1]))),o(L,{label:i("from"),children:o("input",{type:"date",...f("since")})}),o(L,{label:i("until"),children:o("input",{type:"date",...f("until")})}),v("book",i("book"),u.map(({id:y,name:w})=>[y,$(w)]))]})]}),o(B,{error:d}),!d&&!l?.length&&o("p",{class:"soft",children:l?i("no_finished_game_fits"):i("loading")}),!d&&!!l?.length&&o(k,{children:[o("div",{class:"row end",children:o("button",{type:"button",onClick:()=>A(()=>st(`v1/exports?${new URLSearchParams(a)}`)),children:i("download_them_all")})}),o("p",{class:"soft",children:i("press_a_game_to_replay_it")}),o("ul",{class:"list",children:l.map(y=>o(Pw,{table:y},y.id))}),o(se,{more:c,children:i("show_earlier_games")})]})]})}function Pw({table:e}){let{id:t,name:n,game:r,stake:a,round:s,reason:l}=e,c=ho(e),d=Vt(e).find(({player:h})=>h===E.get()?.id),[u,_]=[d?.total??0,d?.won],p=c.length,m=_?i("i_won",{count:p}):p?i("others_won",{names:gt(c),count:p}):i("no_winner",{reason:l});return o("li",{children:o("a",{href:M(`${s?"replays":"tables"}/${t}`),children:[o("span",{children:[o("strong",{children:[n&&`${$(n)}: `,J[r]]})," \xB7 ",m,o("small",{children:[Vt(e).map(h=>h.display_name).join(", ")," ","\xB7 ",V(e.created_at)]})]}),d&&s>0&&o("span",{class:_?"tag gold":"tag",children:a?o(Ge,{amount:u*a.amount,currency:a.currency,sign:!0}):i("count_of_stakes",{figure:jt(u),count:Math.abs(u)})})]})})}var id={D:"denari",C:"coppe",S:"spade",B:"bastoni"},ai={chiamo:{means:i("chiamo_means")},mediatore:{means:i("mediatore_means")},solo:{means:i("solo_means")},solissimo:{means:i("solissimo_means")},arcisolissimo:{means:i("arcisolissimo_means")}},si={solo:12,solissimo:16,arcisolissimo:18};function ii(e,t){return e==="chiamo"?i("chiamo_pays"):e==="mediatore"?i("mediatore_pays"):String(3*{...si,...t?.payouts}[e])}var gn={knock:{name:i("signal_knock"),means:i("knock_means")},fly:{name:i("signal_fly"),means:i("fly_means")},stroke:{name:i("signal_stroke"),means:i("stroke_means")}},$t=e=>i("name_of_a_card",{rank:e.charAt(0).replace("1","A"),suit:id[e.charAt(1)]});function li({score:e,round:t,options:n}){let r=e.deals+ +(e.rounds.at(-1)?.round!==t);return i("which_deal",{deal:r,deals:n.deals??0})}var Lh=e=>`${e<3&&e?"":Math.floor(e/3)}${["","\u2153","\u2154"][e%3]}`;var ld="#2b2118",yn="#e9b62c",Ow="#f6cfa6",Iw={D:"#9a6400",C:"#b3261e",S:"#1d4f9c",B:"#256b2d"},Mw={D:()=>o(k,{children:[o("circle",{r:"16",fill:yn}),o("circle",{r:"11.5",fill:"#fbe08a","stroke-width":".7"}),o("path",{d:"M0-10 2.3-5.5 7-7 5.5-2.3 10 0 5.5 2.3 7 7 2.3 5.5 0 10-2.3 5.5-7 7-5.5 2.3-10 0-5.5-2.3-7-7-2.3-5.5Z",fill:"#c9780a",stroke:"none"}),o("circle",{r:"2.8",fill:"#fbe08a",stroke:"none"})]}),C:()=>o(k,{children:[o("path",{d:"M-2.5 2h5v9q1 4 8 5v3h-21v-3q7-1 8-5Z",fill:yn}),o("path",{d:"M-14-15h28q0 19-14 19t-14-19Z",fill:"#d1342a"}),o("path",{d:"M-15-19h30v4h-30ZM-12-7h24l-1.5 3h-21Z",fill:yn})]}),S:()=>o(k,{children:[o("path",{d:"M0-23 5-15 3.5 9h-7L-5-15Z",fill:"#6fa3e6"}),o("path",{d:"M0-17V8","stroke-width":".6"}),o("path",{d:"M-2 12h4v7h-4Z",fill:"#1d4f9c"}),o("path",{d:"M-11 6q11 5 22 0v4q-11 5-22 0Z",fill:yn}),o("circle",{cy:"20.5",r:"2.8",fill:yn})]}),B:()=>o("g",{transform:"rotate(12)",children:[o("path",{d:"M-2.5 21Q-3 2-8-13q-1-10 8-10t8 10Q3 2 2.5 21q-2.5 3-5 0Z",fill:"#3f9144"}),o("path",{d:"M-6-7q6 3 12 0l-1 4q-5 3-10 0ZM-3 13h6v3h-6Z",fill:yn,"stroke-width":".7"}),o("path",{d:"M-3-17q3 1 2 5m4-3v3",fill:"none","stroke-width":".8"})]})},Lw={1:[2.1,50,82],2:[1.25,52,51,52,113],3:[1,56,42,34,108,68,108],4:[.92,35,66,67,66,35,112,67,112],5:[.76,33,60,69,60,51,86,33,112,69,112],6:[.7,38,52,66,52,38,85,66,85,38,118,66,118],7:[.62,52,32,38,60,66,60,38,90,66,90,38,120,66,120]},zh=({y:e})=>o(k,{children:[o("circle",{cx:"46",cy:e,r:"12",fill:Ow}),o("path",{d:`M41.5 ${e-1}v1.5m9-1.5v1.5`,"stroke-width":"2","stroke-linecap":"round"})]}),zw={R:e=>o(k,{children:[o("path",{d:"M20 136q2-52 26-58 24 6 26 58Z",fill:e}),o("path",{d:"M41 82h10l3 54H38Z",fill:"#fff6df"}),o(zh,{y:66}),o("path",{d:"M35 70q11 5 22 0 0 17-11 21-11-4-11-21Z",fill:"#e8e2d6"}),o("path",{d:"M33 58 30 38l9 9 7-13 7 13 9-9-3 20Z",fill:yn})]}),C:e=>o(k,{children:[o("path",{d:"M54 50q24 10 20 72H60Z",fill:e}),o("path",{d:"M28 128q0-20 15-37-8 1-13 7-9 1-11-8 8-10 14-25 3-8 10-11l2-11 8 9q17 12 13 76Z",fill:"#c8955c"}),o("path",{d:"m25 82 9 12m-5-15 28-14",fill:"none",stroke:e,"stroke-width":"2.5"}),o("circle",{cx:"40",cy:"67",r:"1.8",fill:ld}),o("path",{d:"M23 128h52v8H23Z",fill:e})]}),F:e=>o(k,{children:[o("path",{d:"M36 112h8v20h-2v4H31l5-5Zm12 0h8v19l5 5H50v-4h-2Z",fill:yn}),o("path",{d:"M27 114q1-32 19-37 18 5 19 37Z",fill:e}),o("path",{d:"M30 98h32v5H30Z",fill:yn}),o(zh,{y:66}),o("path",{d:"M43 72q3 2 6 0",fill:"none"}),o("path",{d:"M52 52q4-15 17-15-2 13-17 15Z",fill:"#fff6df"}),o("path",{d:"M31 61q0-13 16-12t14 11q-15-4-30 1Z",fill:e})]})};function At({card:e}){let[t,n]=[e.charAt(0),e.charAt(1)],r=Iw[n]??ld,a=(d,u,_)=>o("g",{transform:`translate(${d} ${u}) scale(${_})`,children:Mw[n]?.()},`${d} ${u}`),[s,...l]=Lw[t]??[.72,79,92],c=o("text",{x:"14",y:"25","text-anchor":"middle","font-size":"24","font-weight":"700","font-family":"Georgia, serif",fill:r,stroke:"none",children:t==="1"?"A":t});return o("svg",{class:"card",viewBox:"0 0 100 160",role:"img","aria-label":$t(e),stroke:ld,"stroke-linejoin":"round",children:[o("rect",{x:".5",y:".5",width:"99",height:"159",rx:"9",fill:"#fffaf0",stroke:"#b9ab90"}),zw[t]?.(r),l.flatMap((d,u)=>u%2?[]:[a(d,l[u+1]??0,s)]),c,a(14,40,.46),o("g",{transform:"rotate(180 50 80)",children:c})]})}var tr=({cards:e,label:t})=>o("figure",{class:"card-row",children:[o("figcaption",{children:t}),o("div",{children:e.map(n=>o(At,{card:n},n))})]});var Nw=["M26 62q-4-46 24-46t24 46Z","M30 44q0-28 20-28t20 28q14 0 12 22-10 0-13-16H31q-3 16-13 16-2-22 12-22Z","M29 48q-2-20 4-26a9 9 0 1 1 10-6q7-2 14 0a9 9 0 1 1 10 6q6 6 4 26Z","M27 50 22 28l9 2 1-16 10 6 8-12 8 12 10-6 1 16 9-2-5 22Z"],Dw=["#fbd9bd","#eebb93","#c98d61","#96603f"],Fw={buff:"M50 10 70 32H58v8H42v-8H30ZM42 45h16v5H42Zm0 9h16v4H42Z",spell:"m50 8 6 20 20 6-20 6-6 20-6-20-20-6 20-6Zm26 2 2 6 6 2-6 2-2 6-2-6-6-2 6-2Z",trap:"M24 32a26 22 0 0 1 52 0l-7-8-6 9-6-10-7 11-7-11-6 10-6-9Zm0 6 7 8 6-8 6 9 7-9 7 9 6-9 6 8 7-8a26 22 0 0 1-52 0Z"},qw={buff:25,spell:160,trap:270};function ci({id:e,kind:t}){let n=[...e].reduce((s,l)=>(s*31+l.charCodeAt(0))%1000003,7),r=t==="mei"?n%360:(qw[t]??0)+n%30,a=`hsl(${r} 62% 44%)`;return o("svg",{class:"art",viewBox:"0 0 100 68",preserveAspectRatio:"xMidYMid slice","aria-hidden":"true",children:[o("rect",{width:"100",height:"68",fill:`hsl(${r} 75% 86%)`}),o("circle",{cx:"50",cy:"38",r:"36",fill:"#fff",opacity:".45"}),t==="mei"?o(k,{children:[o("path",{d:Nw[(n>>3)%4],fill:a}),o("path",{d:"M32 68q2-12 18-12t18 12Z",fill:`hsl(${r+150} 55% 38%)`}),o("ellipse",{cx:"50",cy:"40",rx:"17",ry:"17.5",fill:Dw[(n>>6)%4]}),o("path",{d:"M32 39q0-19 18-19t18 19q-9-3-13-11-8 9-23 11Z",fill:a}),o("path",{d:"M43 41v3m14-3v3",stroke:"#2b2118","stroke-width":"3.5","stroke-linecap":"round"}),o("path",{d:"M46.5 50q3.5 3 7 0",stroke:"#7a2e2e","stroke-width":"1.5","stroke-linecap":"round",fill:"none"})]}):o("path",{d:Fw[t],fill:a})]})}var Bw=4e3;function nr(){async function e(){let[{items:a},s]=await Promise.all([g(b.GET("/v1/seek-pools")),Uc()]),l=c=>c.waiting-s.filter(d=>cd(d,c)).length;return{mine:s,pools:a.map(c=>({...c,waiting:l(c)})).filter(({waiting:c})=>c>0)}}let{value:t,error:n,reload:r}=P(e,[],Bw);return{...n?void 0:t,error:n,reload:r}}var or=(e=[])=>e.reduce((t,{waiting:n})=>t+n,0),cd=(e,t)=>JSON.stringify(Kt(e))===JSON.stringify(Kt(t));var dd=({table:{stake:e},count:t})=>e?o(Ge,{amount:t*e.amount,currency:e.currency}):i("count_of_stakes",{figure:t,count:t});function rr({table:e}){let{payouts:t,signals:n}=e.game==="mediatore"?e.options:{};return o(k,{children:[o("p",{children:[_o(e),"."]}),e.stake&&o("p",{children:X("table_for_stakes",{amount:o(Ge,{...e.stake})})}),e.sealed&&o("p",{children:i("about_a_sealed_table",{game:e.game})}),e.needs_signatures&&o("p",{children:i("table_needs_signatures")}),e.rated&&o("p",{children:i("about_a_rated_table")}),t&&o("p",{children:i("house_rules",{solo:t.solo,solissimo:t.solissimo,arcisolissimo:t.arcisolissimo,signals:n})}),e.forfeit&&o("p",{class:"notices",children:X("about_the_forfeit",{amount:o(dd,{table:e,count:e.forfeit})})}),e.substitutes&&o("p",{children:i("about_substitutes")})]})}var jw=({options:e})=>o(k,{children:[o("p",{children:i("rules_of_the_deal")}),o("p",{children:i("rules_of_the_points")}),o("dl",{children:Object.entries(ai).map(([t,{means:n}])=>o("div",{children:[o("dt",{children:[t,": ",ii(t,e)]}),o("dd",{children:n})]},t))}),o("p",{children:i("rules_of_the_stakes")}),o("p",{children:i("rules_of_the_signals",{signals:e?.signals??!0})}),o("ul",{hidden:e?.signals===!1,children:Object.values(gn).map(({name:t,means:n})=>o("li",{children:[o("b",{children:t}),": ",n]},t))})]}),Uw=()=>o(k,{children:[o("p",{children:i("rules_of_the_duel")}),o("p",{children:i("rules_of_a_turn")}),o("p",{children:i("rules_of_a_battle")}),o("p",{children:i("rules_of_buffs")})]}),Xr=({game:e,label:t,table:n})=>o(qo,{label:t,title:i("how_to_play_game",{game:J[e]}),children:o(St,{label:i("the_rules_of_game",{game:J[e]}),children:[e==="mei"?o(Uw,{}):o(jw,{options:n?.game==="mediatore"?n.options:void 0}),n&&o(k,{children:[o("h3",{children:i("this_table")}),o(rr,{table:n})]})]})});function Le(e,t,n){let r={...t,invite:n,entropy:cn(`entropy ${e} ${t.seat}`)};return g(b.POST("/v1/tables/{table}/seats",{params:{path:{table:e}},body:r}))}function Nh(e,t){let n=cn(`move ${e.id} ${e.decision} ${JSON.stringify(t)}`);return fh(e.id),we.makeMove(e,t,{key:n}).catch(async r=>{let a=r instanceof en&&cs({kind:"table",id:e.id},r.file);if(!a)return Do("POST")(r);throw await ds({...a,refused:!0},r.file),new Error(i("secret_was_kept_back"))})}function ar(e,t,n){let r={...un(e,t),query:{...n,text:!0}};return g(b.GET("/v1/tables/{table}/events",{params:r}))}function ea(e,t,n={}){return g(b.GET("/v1/tables/{table}",{params:{...un(e,t),query:n}}))}var Ke=e=>g(b.GET("/v1/card-sets/{card_set}",{params:{path:{card_set:e}}}));async function di(e,t){let{id:n,seats:r}=await g(b.POST("/v1/tables",{body:{game:e,visibility:"private",options:e==="mei"?{}:{deals:4}}})),a=e==="mei"?(await Ke("starter")).decks:[];await Le(n,{deck:t??a[Number.parseInt(n.slice(-4),16)%a.length]?.id});for(let s=1;s<r.length;s++)await Le(n,{seat:s,bot:"strong"});ie(`tables/${n}`)}async function Hw(e){await Fe(e),await di(e("game"))}function Dh(){let e=E.use(),t=Ct(e&&{player:"me",status:"playing",limit:100}),n=Ct(e&&{player:"me",status:"waiting",limit:100}),r=Ct(e&&{player:"me",status:"finished",limit:10}),a=Ct(e&&{invited:"me",limit:10}),s=Ct({status:"waiting",limit:30}),l=Ct({status:"playing",limit:15});gh(r.items);let c=or(nr().pools),d=m=>Number(m.to_act.includes(m.you??-1)),u=t.items?.toSorted((m,h)=>d(h)-d(m)).concat(n.items??[],r.items??[]),_=s.items?.concat(l.items??[]).filter(({you:m,creator:h})=>m===null&&h!==e?.id),p=[a,t,n,s,l,r].find(({error:m})=>m)?.error;return o("div",{class:"lobby",children:[!!a.items?.length&&o("section",{class:"panel",children:[o("h2",{children:i("invitations")}),o(Yt,{tables:a.items,empty:"",below:m=>o(ym,{table:m})}),o(se,{more:a.more,children:i("show_more_invitations")})]}),e&&o(Eh,{}),o("form",{class:"hero",onSubmit:Z(Hw),children:[o(U,{tab:u?.some(d)?`\u25B6 ${i("your_turn")}`:i("lobby"),children:e?i("welcome_name",{name:$(e.name)}):i("pull_up_a_chair")}),o("p",{children:i("two_card_games_against_friends")}),o(qe,{}),o("div",{class:"games",children:["mediatore","mei"].map(m=>o("button",{type:"submit",name:"game",value:m,class:`game ${m}`,children:[o("span",{class:"fan","aria-hidden":"true",children:m==="mei"?["moneymei","lovemei","witchmei"].map(h=>o(ci,{id:h,kind:"mei"},h)):["RC","1D","3S"].map(h=>o(At,{card:h},h))}),o("strong",{children:i("play_game",{game:J[m]})}),o("span",{children:m==="mei"?i("a_trading_card_duel_for_two"):i("tricks_and_secret_partners_for_four")})]},m))})]}),o("div",{class:"row centre",children:[o("a",{class:"button primary",href:"#/find",children:i("game_with_seekers",{title:i("find_players"),count:c})}),o("a",{class:"button primary",href:"#/new",children:i("new_table_with_friends")}),o(Xr,{game:"mediatore",label:i("mediatore_rules")}),o(Xr,{game:"mei",label:i("mei_rules")}),o("a",{class:"button quiet",href:"#/leaders",children:i("leaderboards")}),o("a",{class:"button quiet",href:"#/sets",children:i("design_cards")})]}),o(B,{error:p}),!!u?.length&&o(qn,{}),o("div",{class:"columns",hidden:!!p&&!u&&!_,children:[o("section",{class:"panel",children:[o("div",{class:"row spread",children:[o("h2",{children:i("my_tables")}),e&&o("a",{href:"#/games",children:i("all_my_games")})]}),o(Yt,{tables:u,empty:i("you_have_not_sat_down_yet")}),o(se,{more:t.more??n.more??r.more,children:i("show_more_of_my_tables")})]}),o("section",{class:"panel",children:[o("h2",{children:i("open_tables")}),o(Yt,{tables:_,empty:i("nobody_else_has_a_table_open")}),o("div",{class:"row",children:[o(se,{more:s.more,children:i("show_more_to_join")}),o(se,{more:l.more,children:i("show_more_to_watch")})]})]})]})]})}var _d=oe("mazzo.draft",[]),ui=()=>[_d.get()].flat(),na=e=>ui().find(({card_set:t})=>t===e);function Fh(e){return _d.use(),na(e)}var pd=({cards:e})=>Object.values(e).reduce((t,n)=>t+n,0),oa=(e,t)=>Object.keys({...e.cards,...t.cards}).every(n=>e.cards[n]===t.cards[n]),ra=({id:e,etag:t,...n})=>({...n,untouched:!1}),_i=e=>i("name_of_a_copy",{name:[...e].slice(0,70).join("")}),wo=e=>_d.set([e,...ui().filter(({card_set:t})=>t!==e.card_set)]);async function ud(e){return{...await g(e),etag:(await e).response.headers.get("ETag")??void 0,untouched:!0}}var qh=({id:e="",etag:t='"unknown"'})=>({path:{deck:e},header:{"If-Match":t}}),Bh=e=>ud(b.GET("/v1/decks/{deck}",{params:{path:{deck:e}}})),jh=e=>g(b.DELETE("/v1/decks/{deck}",{params:qh(e)})).catch(ae("not_found"));async function ta(e){let t={name:e.name,card_set:e.card_set,cards:e.cards};if(!e.id)return ud(b.POST("/v1/decks",{body:t}));try{return await ud(b.PUT("/v1/decks/{deck}",{params:qh(e),body:t}))}catch(n){if(ee(n,"not_found"))return ta(t);if(!ee(n,"precondition_failed"))throw n;let r=i("it_was_saved_on_another"),a=await D(i("this_deck_has_changed"),r,i("replace_that_version"),i("keep_both"));return a===i("keep_both")?ta({...t,name:_i(t.name)}):a?ta({...e,etag:"*"}):void 0}}var pi=()=>He(e=>g(b.GET("/v1/decks",{params:{query:{cursor:e}}}))),md=()=>He(e=>g(b.GET("/v1/card-sets",{params:{query:{cursor:e}}}))),mi=({of:e,chosen:t})=>o(k,{children:e.map(({id:n,name:r})=>o("option",{value:n,selected:n===t||void 0,children:$(r)},n))});function hi({chosen:e}){async function t(){let[r,a,s]=await Promise.all([Ke("starter"),md(),pi()]),c=[...new Set([e||"starter",...[...s,...ui()].map(({card_set:u})=>u)])].filter(u=>![{id:"starter"},r,...a].some(_=>_.id===u)),d=await Promise.all(c.map(u=>Ke(u).catch(ae("not_found"))));return[...a,...d.flatMap(u=>u??[])].filter(({id:u})=>u!==r.id)}let n=P(t,[e]).value;return n?o(mi,{of:[{id:"starter",name:i("starter")},...n],chosen:e}):o("option",{value:e||"starter",children:i("loading")})}function fi({set:e}){let t=E.use(),n=P(async()=>t?pi():[],[t?.id]).value??[];return o(k,{children:[o(L,{label:i("your_deck"),children:o("select",{name:"deck",required:!0,children:o(mi,{of:[...e.decks,...n.filter(r=>r.card_set===e.id)],chosen:na(e.id)?.id})})}),o("a",{href:M("decks",{set:e.id,back:location.hash.slice(2)}),children:i("build_a_deck")})]})}var Ww=6,Gw=250;function Uh(){let[e,t]=O(""),[n,r]=O([]),a=Se(e);a.current=e;let{value:s,error:l}=P(async()=>(e&&await Fn(Gw),a.current===e?{q:e,...await g(b.GET("/v1/players",{params:{query:{q:e,limit:Ww}}}))}:void 0),[e]);if(!l&&!e&&!n.length&&(!s||!s.q&&!s.items.length))return null;let c=({id:u})=>n.some(_=>_.id===u),d=s?.items??[];return o("fieldset",{class:"friends",children:[o("legend",{children:i("keep_seats_for")}),o(L,{label:i("find_a_friend"),children:o("input",{type:"search",dir:"auto",maxLength:40,value:e,onInput:u=>t(u.currentTarget.value),onKeyDown:u=>u.key==="Enter"&&u.preventDefault()})}),o(B,{error:l}),[...n.filter(({id:u})=>!d.some(_=>_.id===u)),...d].map(u=>o("label",{class:"check",children:[o("input",{type:"checkbox",name:"kept",value:u.id,checked:c(u),onChange:()=>r(c(u)?n.filter(({id:_})=>_!==u.id):[...n,u])})," ",u.display_name]},u.id)),o("small",{role:"status",children:[s?.next&&i("more_friends"),s&&!d.length&&i("no_friend_found")]})]})}var Kw=[1,2,3,4,5,6],Vw="2";function Hh({staked:e,endless:t,rated:n}){let[r,a]=O();return o(k,{children:[!t&&o(L,{label:i("forfeit_for_leaving_to_each"),children:o("select",{name:"forfeit",value:r??(e?Vw:""),onChange:s=>a(s.currentTarget.value),children:[o("option",{value:"",children:i("no_forfeit")}),Kw.map(s=>o("option",{value:s,children:i("stakes_a_deal",{count:s})},s))]})}),!n&&o(k,{children:[o("label",{class:"check",children:[o("input",{type:"checkbox",name:"substitutes",defaultChecked:!0})," ",i("allow_substitutes")]}),o("details",{class:"house-rules",children:[o("summary",{children:i("house_rules_heading")}),o("div",{class:"fields pairs",children:Object.entries(si).map(([s,l])=>o(L,{label:i("each_pays_for_contract",{contract:s}),children:o("input",{name:s,type:"number",min:1,max:18,defaultValue:String(l),required:!0})},s))}),o("label",{class:"check",children:[o("input",{type:"checkbox",name:"signals",defaultChecked:!0})," ",i("allow_signals")]})]})]})]})}function Wh(e){let t={deals:e("deals")?Number(e("deals")):null,cappotto:e("cappotto")},n=Object.fromEntries(Object.keys(si).map(r=>[r,Number(e(r))]));return e("rated")?t:{...t,payouts:n,signals:!!e("signals")}}function Gh(e){let[t,n]=O(e.set?"mei":"mediatore"),[r,a]=O(e.book),s=P(oi,[]).value,l=s?.find(({id:y})=>y===r),c=E.use()?.id??null,d=l?Zt(l).filter(({player:y})=>y!==c):[],u=Bs(),[_,p]=O(!1),[m,h]=O({});function f({currentTarget:y}){let w=new FormData(y);h({staked:!!w.get("stake"),endless:w.get("deals")==="",rated:w.has("rated")})}async function v(y,w){let S=l?.currency??y("currency"),C=u?.get(S);if(C===void 0||!s)throw new Error(i("the_page_is_still_loading"));let x=t==="mei"?{card_set:y("card_set"),max_turns:Number(y("max_turns"))}:Wh(y),I=new FormData(w).getAll("kept").map(String);if(I.length>(t==="mei"?1:3))throw new Error(i("that_is_more_players_than"));let W=y("stake")?fn(y("stake"),{currency:S,decimals:C}):0;if(l?.max_stake&&W>l.max_stake)throw new Error(i("a_stake_in_this_book",{amount:Oe(l.max_stake,l)}));if(y("rated")&&(!(y("clock")||W)||t!=="mei"&&!y("deals")))throw new Error(i("rated_table_needs",{game:t}));let K={rated:!!y("rated"),sealed:!!W||!!y("sealed"),game:t,options:x,forfeit:Number(y("forfeit"))||null,substitutes:!!y("substitutes"),stake:W?{amount:W,currency:S}:null,book:l?.id,name:y("name")||void 0,reserved:I.length?[c,...I]:void 0,turn_seconds:y("clock")?Number(y("clock")):void 0,visibility:y("visibility")},{id:z}=await g(b.POST("/v1/tables",{body:K}));t!=="mei"&&await Le(z,{forfeit:K.forfeit}),ie(`tables/${z}`)}return o("form",{class:"panel narrow",onSubmit:Z(v),onChange:f,onKeyUp:f,children:[o(U,{children:i("new_table")}),o("div",{class:"fields",children:[o(L,{label:i("game"),children:o("select",{value:t,onChange:y=>n(y.currentTarget.value),children:[o("option",{value:"mediatore",children:"Mediatore"}),o("option",{value:"mei",children:"Mei"})]})}),o(L,{label:i("who_can_find_it"),children:o("select",{name:"visibility",children:[o("option",{value:"private",children:i("only_with_the_link")}),o("option",{value:"public",children:i("anyone")})]})}),t==="mei"?o(Zw,{set:e.set}):o(Yw,{}),o(L,{label:i("time_for_each_move"),children:o("select",{name:"clock",children:[o("option",{value:"",children:i("no_clock_unless_staked")}),[30,120,600,86400].map(y=>o("option",{value:y,children:Bc(y)},y))]})}),o(L,{label:i("book"),children:o("select",{value:l?.id??"",onChange:y=>a(y.currentTarget.value),children:[o("option",{value:"",children:i("no_book_unless_staked")}),s?.map(({id:y,name:w,currency:S})=>o("option",{value:y,children:[$(w)," (",lt(S),")"]},y))]})}),o(L,{label:l?i("one_stake_is_worth_in",{unit:lt(l.currency)}):i("one_stake_is_worth"),children:o("input",{name:"stake",inputMode:"decimal",placeholder:i("nothing")})}),!l&&o(Us,{}),o(L,{label:i("table_name"),children:o("input",{name:"name",dir:"auto",maxLength:80,placeholder:i("optional")})}),!l&&o(Uh,{}),d.length>0&&o("fieldset",{children:[o("legend",{children:i("keep_seats_for")}),d.map(({player:y,display_name:w})=>o("label",{class:"check",children:[o("input",{type:"checkbox",name:"kept",value:y})," ",w]},y))]})]}),o("label",{class:"check",children:[o("input",{type:"checkbox",name:"rated"})," ",i("rated_with_no_house_bots")]}),o("label",{class:"check",children:[o("input",{type:"checkbox",name:"sealed",checked:_||!!m.staked,disabled:m.staked,onInput:y=>p(y.currentTarget.checked)})," ",i("seal_the_deals")]}),t==="mediatore"&&o(Hh,{...m}),o("p",{class:"soft",children:i("mazzo_keeps_accounts_and_moves")}),o("button",{type:"submit",class:"primary",children:i("create_table")})]})}var Yw=()=>o(k,{children:[o(L,{label:i("deals"),children:o("input",{name:"deals",type:"number",min:1,max:500,defaultValue:"4",placeholder:i("until_someone_leaves")})}),o(L,{label:i("taking_all_nine_tricks"),children:o("select",{name:"cappotto",children:[o("option",{value:"plus_two",children:i("adds_two_stakes")}),o("option",{value:"double",children:i("doubles_the_stakes")})]})})]}),Zw=({set:e})=>o(k,{children:[o(L,{label:i("card_set"),children:o("select",{name:"card_set",children:o(hi,{chosen:e})})}),o(L,{label:i("turn_limit"),children:o("input",{name:"max_turns",type:"number",min:10,max:1e3,defaultValue:"200",required:!0})})]});function sr({kind:e,attack:t,defense:n}){return e==="mei"?`${t} ATK \xB7 ${n} DEF`:e==="buff"?`+${t||n} ${t?"ATK":"DEF"}`:""}function ko({card:e,now:t,down:n}){let r=(a,s)=>{let l=t?t[a]-(e[a]??0):0;return o("span",{children:[o("small",{children:s})," ",(t??e)[a],l>0?"\u2191":l<0?"\u2193":""," "]})};return o("span",{class:`mei-card ${e.kind} ${n?"down":""}`,children:[o(ci,{id:e.id,kind:e.kind}),o("strong",{dir:"auto",children:[e.name," "]}),e.kind==="mei"?o("span",{class:"stats",children:[r("attack","ATK"),r("defense","DEF")]}):o(k,{children:[o("small",{class:"kind",children:[sr(e)||i("spell_or_trap",{kind:e.kind}),o("span",{class:"details",children:[e.continuous&&`, ${i("continuous")}`,n&&`, ${i("face_down")}`," "]})]}),e.kind!=="buff"&&o("span",{class:"text",children:e.text})]})]})}var Qw={mei:"Mei",buff:i("buffs"),spell:i("spells"),trap:i("traps")};function Kh({set:e,cards:t,onChange:n}){let r=s=>Object.hasOwn(t,s)?t[s]??0:0;function a(s,l){let c=Object.entries({...t,[s]:r(s)+l});n(Object.fromEntries(c.filter(([,d])=>d>0)))}return o(k,{children:Object.entries(Qw).map(([s,l])=>o("section",{hidden:!e.cards.some(c=>c.kind===s),children:[o("h2",{children:l}),o("ul",{class:"catalogue",children:e.cards.filter(c=>c.kind===s).map(c=>o("li",{class:r(c.id)?"chosen":"",children:[o(ko,{card:c}),o("div",{class:"row spread",children:[o("button",{type:"button",class:"repeats","aria-label":i("one_name_fewer",{name:c.name}),disabled:!r(c.id),onClick:()=>a(c.id,-1),children:"\u2212"}),o("strong",{children:r(c.id)}),o("button",{type:"button",class:"repeats","aria-label":i("one_name_more",{name:c.name}),disabled:r(c.id)===e.max_copies,onClick:()=>a(c.id,1),children:"+"})]})]},c.id))})]},s))})}async function gi(e,t){let{id:n}=await g(b.POST("/v1/tables",{body:{game:"mei",visibility:"private",options:{card_set:e}}}));await Le(n,{seat:1,bot:"strong"}),t&&await Le(n,{deck:t}),ie(`tables/${n}`)}var vn=(e,t)=>e.cards.find(n=>n.id===t),yt=(e,t)=>$(vn(e,t)?.name);var hd=e=>e.replace(/(?<=^|, )(line|card|row|column|cell|sheet|header|cards)\b/g,t=>i("part_of_a_file",{kind:t})).replace(/^./,t=>t.toUpperCase());function yi({of:e}){return e?.length?o("section",{class:"notices","aria-label":i("notices"),children:o("ul",{children:e.map(({place:t,reason:n})=>o("li",{children:[o("strong",{children:[hd(t),":"]})," ",n]},t+n))})}):null}var fd=e=>/^(line|card) /.test(e);function gd([e,t],n){let r=e.startsWith("cards.")&&yt(n,e.slice(6)),a=fd(e)?hd(e):r;return`${a?`${a}: `:""}${t.join(" ")}`}function Vh({set:e,deck:t,take:n}){let[r,a]=O(""),[s,l]=O(),c=Se(null);G(()=>{s&&c.current?.scrollIntoView({block:"nearest"})},[s]);async function d(){let h={body:r,bodySerializer:String,headers:{"Content-Type":"text/plain"}},f=await g(b.POST("/v1/deck-lists",{params:{query:{card_set:e.id}},...h}));if(!(Object.keys(f.cards).length&&!await n(f.cards))&&(l({...f,list:r}),!Object.keys(f.errors).length))return i("the_list_is_read")}let u=s&&!Object.keys(s.cards).length,_=Object.entries(s?.errors??{}),p=h=>!fd(h)&&!u&&!oa(t,{...t,cards:s?.cards??{}});function m(){return s?.list!==r?i("the_list_has_changed_since"):u?i("no_card_in_that_list"):_.some(([h])=>fd(h))?i("only_part_of_the_list"):i("every_line_is_read_but")}return o("form",{onSubmit:Z(d),children:[o(L,{label:i("or_paste_a_list"),children:o("textarea",{rows:3,required:!0,placeholder:`3 Lovemei
Paper Cut x2`,onInput:h=>{a(h.currentTarget.value),_n()}})}),o("button",{type:"submit",children:i("read_the_list")}),o("div",{ref:c,role:"status",class:"findings-of-a-list",children:[_.length>0&&o("div",{class:_.every(([h])=>p(h))?"trouble outdated":"trouble",children:[o("strong",{children:m()}),_.map(h=>o("p",{class:p(h[0])?"outdated":"",children:gd(h,e)},h[0])),!!s?.more_errors&&o("p",{children:i("and_count_more",{count:s.more_errors})})]}),o(yi,{of:s?.notices})]})]})}var Jw=5e3;function Yh({setId:e,back:t}){let n=P(()=>Ke(e),[e]);return n.value?o(ek,{set:n.value,back:t},n.value.id):o(_e,{error:n.error})}function Xw(e){let t=`${e.id} ${e.etag}`,{value:n}=P(async()=>({key:t,decks:await pi()}),[t],Jw),r=n?.decks.find(({id:s})=>s===e.id);function a(){return e.id?n?.key!==t?e.untouched?"saved":"edited":r?r.name===e.name&&oa(r,e)?"saved":e.untouched?"changed":"edited":"deleted":"new"}return{decks:n?.decks??[],original:r,state:a()}}function ek({set:e,back:t}){let n={card_set:e.id,name:i("my_deck"),cards:{},untouched:!0},r=Fh(e.id)??n,{decks:a,original:s,state:l}=Xw(r),[c,d]=O(0),u=$(s?.name??r.name);function _(I){wo({...r,...I,untouched:!1}),_n()}async function p(I){let W=I===r&&r.id?l==="saved"||l==="changed":I?.untouched;return!I||W||!pd(I)?!0:!!await D(i("replace_your_unsaved_deck"),i("your_changes_to_name_will",{name:$(I.name)}),i("replace_it"))}async function m(I){await p(na(I.card_set))&&(wo(I),d(c+1),I.card_set!==e.id&&ie("decks",{set:I.card_set,back:t}))}async function h(I){let W=e.decks.find(K=>K.id===I);I&&await m(W?{...n,name:_i(W.name),cards:W.cards}:await Bh(I))}async function f(I){if(!s)return await p(r)?(wo(ra({...r,cards:I})),!0):!1;let[W,K]=[i("start_a_new_deck"),i("change_this_deck")],z=i("list_for_a_saved_deck",{name:u,edited:l==="edited"}),T=await D(i("which_deck_is_this_list_for"),z,K,W);return T&&wo({...T===K?r:n,cards:I,untouched:!1}),!!T}async function v(I){let W=await ta(I).catch(K=>{throw ee(K,"invalid_deck")?new Error(Object.entries(K.problem.errors??{}).map(z=>gd(z,e)).join(" ")):K});if(W)return wo(W),i("saved")}async function y(){if(!s||s.name===r.name||oa(s,r))return v(r);let[I,W]=[i("overwrite_it"),i("keep_both")],K=i("both_the_name",{name:u}),z=await D(i("overwrite_the_saved_deck"),K,I,W);if(z)return v(z===I?r:ra(r))}async function w(){let I={label:i("name_of_the_new_deck"),maxLength:80,value:r.name===s?.name?_i(r.name):r.name},W=i("deck_stays",{name:u}),K=await Bo(i("save_as_a_new_deck"),W,i("save_it"),I);if(K!==void 0)return v(ra({...r,name:K}))}async function S(){if(await D(i("delete_this_deck"),i("name_leaves_your_saved_decks",{name:u}),i("delete_it")))return await jh(r),wo(ra(r)),i("deleted")}let C=(I,W)=>o("button",{type:"button",onClick:()=>A(W),children:I}),x=(I,W)=>W.length>0&&o("optgroup",{label:I,children:o(mi,{of:W})});return o("div",{class:"builder",children:[o("section",{class:"panel sticky","aria-label":i("this_deck"),children:[o("div",{role:"status",children:[o("strong",{children:i("size_of_a_deck",{count:pd(r)})})," ",o("small",{children:i("legal_deck_sizes")}),o("small",{class:"state",children:i("state_of_a_deck",{state:l,name:u})})]}),o("button",{type:"button",class:"primary",onClick:()=>A(y),children:i("save_deck")}),t&&o("a",{class:"button",href:`#/${t}`,children:i("back_from_the_builder",{page:t.split(/\W/)[0]})})]}),o("section",{class:"panel",children:[o("div",{class:"row spread",children:[o(U,{children:i("deck_builder")}),o("a",{href:"#/sets",children:i("design_cards")})]}),o("div",{class:"fields",children:[o(L,{label:i("card_set"),children:o("select",{onChange:I=>ie("decks",{set:I.currentTarget.value,back:t}),children:o(hi,{chosen:e.id})})}),o(L,{label:i("open_a_deck"),children:o("select",{onChange:({currentTarget:I})=>A(()=>h(I.value)).then(()=>I.value=""),children:[o("option",{value:"",children:i("choose")}),x(i("my_decks"),a.filter(({card_set:I})=>I===e.id)),x(i("my_decks_of_other_sets"),a.filter(({card_set:I})=>I!==e.id)),x(i("copy_a_ready_made_deck"),e.decks)]})}),o(L,{label:i("deck_name"),children:o("input",{value:r.name,dir:"auto",maxLength:80,onInput:I=>_({name:I.currentTarget.value})})})]}),o("p",{class:"row",children:[C(i("new"),()=>m(n)),s&&C(i("save_as"),w),s&&C(i("delete"),S),l==="changed"&&C(i("open_the_newer_version"),()=>h(r.id??"")),l==="saved"&&!t&&C(i("duel_a_bot_with_it"),()=>gi(e.id,r.id))]}),o(Vh,{set:e,deck:r,take:f},c)]}),a.length>0&&o(qn,{}),o(Kh,{set:e,cards:r.cards,onChange:I=>_({cards:I})})]})}function Zh(){let e=ys()?.suspension;return e?o("div",{class:"trouble alarm",role:"alert",children:[o("strong",{children:i("you_are_suspended",{reason:$(e)})}),o("div",{children:i("what_a_suspended_player_can_do")})]}):null}var Qh=5e3,tk=2e4,nk=12e4,Bn=Ce(void 0),yd=class extends sn{async send(t,n){let r=Bn.get(),a=await super.send(t,n).catch(s=>{throw s instanceof ce?oo(t,s):s});if(a.status===401&&Bn.get()===r&&Bn.set(void 0),a.status>=500)throw oo(t);return a}},j=new yd(".",Bn.get,{patienceMs:tk,timeoutMs:nk,lang:Ue}).raw,vi=Ce(0),vd=()=>vi.set(vi.get()+1),nt=(e,t=[])=>P(e,[...t,vi.use()],Qh),ot=(e,t,n=[])=>tt(e,t,[...n,vi.use()],Qh);function Y(e){let{label:t,to:n,about:r,field:a,primary:s,routine:l}=e;async function c(){let d={label:l?i("reason_if_any"):i("reason"),maxLength:200,required:!l},u=o(k,{children:[n&&o("p",{class:"subject",children:n}),o("p",{children:r}),!l&&o("p",{class:"soft",children:i("players_read_the_reason")})]}),_=await uc(t,u,t,a?[a,d]:[d]);if(!_)return;let[p="",m=""]=_.reverse(),f=await(e.routine?e.run(p||void 0,m):e.run(p,m)).finally(vd);return typeof f=="string"?f:i("that_is_done")}return o("button",{type:"button",class:s?"primary":"","aria-label":n&&`${t}: ${n}`,onClick:()=>A(c),children:t})}async function ir(e,t,n){vd(),await D(i("copy_it_now"),o(k,{children:[n,o(ke,{label:e,text:t})]}))}var rt=e=>`#${e.slice(0,4)}`,Te=(e,t)=>`${$(is(t??""))} ${rt(e)}`.trim(),at=({id:e,name:t})=>o("a",{href:M(`operator/players/${e}`),children:Te(e,t)}),jn=({id:e})=>o("a",{href:M(`operator/tables/${e}`),children:i("table_with_tag",{tag:rt(e)})}),bi=({id:e})=>o("a",{href:M(`operator/books/${e}`),children:i("book_with_tag",{tag:rt(e)})}),ye=({when:e,urgent:t,children:n})=>e?o(k,{children:[" ",o("span",{class:t?"tag urgent":"tag",children:n})]}):null;function ue(e){let{items:t,more:n,error:r}=e.of;return o(k,{children:[o(B,{error:r}),t?.length?o("ul",{class:"list",children:t.map(e.children)}):!r&&o("p",{class:"soft",children:t?e.empty:i("loading")}),o(se,{more:n,children:i("show_more")})]})}var aa=({label:e,choices:t,value:n,set:r})=>o(L,{label:e,children:o("select",{value:n,onChange:a=>r(a.currentTarget.value),children:Object.entries(t).map(([a,s])=>o("option",{value:a,children:s},a))})});var To=(e,t)=>g(j.PATCH("/v1/operator/players/{player}",{params:{path:{player:e}},body:t})),lr=(e,t,n)=>g(j.PATCH("/v1/operator/applications/{application}",{params:{path:{application:e},query:{reason:n}},body:t})),wi=(e,t)=>g(j.DELETE("/v1/operator/players/{player}/storage",{params:{path:{player:e},query:{reason:t}}}));function ki(...e){let t=n=>e.reduce((r,a)=>r+a[n],0);return i("purged",{tables:t("tables"),books:t("books"),sets:t("card_sets"),decks:t("decks")})}var Jh=({token:e})=>ir(i("its_key"),e,o("p",{children:i("about_a_key")})),ok=(e,t)=>g(j.POST("/v1/operator/applications",{params:{query:{reason:e}},body:{name:t}})).then(Jh);function Xh(){let e=n=>g(j.GET("/v1/operator/applications",{params:{query:{cursor:n}}})),t={label:i("name"),maxLength:40,required:!0};return o("section",{class:"panel",children:[o("div",{class:"row",children:o(Y,{label:i("add_an_application"),about:i("about_applications"),field:t,primary:!0,routine:!0,run:ok})}),o(ue,{of:ot("applications",e),empty:i("no_applications"),children:n=>o(rk,{...n},n.id)})]})}function rk({id:e,name:t,created_at:n,suspended:r,redirect_uris:a}){let s=Te(e,t),l=c=>g(j.POST("/v1/operator/applications/{application}/token",{params:{path:{application:e},query:{reason:c}}})).then(Jh);return o("li",{children:[o("strong",{children:s}),o(ye,{urgent:!0,when:r,children:i("under_suspension")}),o("small",{children:i("registered_on_time",{time:V(n)})}),a.map(c=>o("small",{children:$(c)},c)),o("div",{class:"row",children:[o(Y,{label:i("replace_the_key"),to:s,about:i("about_replacing_a_key"),run:l}),r?o(Y,{label:i("lift_the_suspension"),to:s,about:i("about_resuming_an_application"),run:c=>lr(e,{suspended:!1},c)}):o(Y,{label:i("suspend"),to:s,about:i("about_suspending_an_application"),run:c=>lr(e,{suspended:!0},c)}),o(Y,{label:i("set_the_redirects"),to:s,about:i("about_redirects"),field:{label:i("one_address_a_line"),maxLength:2e4,rows:3,value:a.join(`
`)},routine:!0,run:(c,d)=>lr(e,{redirect_uris:d.match(/\S+/g)??[]},c)})]})]})}var ef=({id:e,name:t})=>`${$(t)} ${rt(e)}`;function tf(){return o("section",{class:"panel",children:o(ue,{of:ot("books",t=>g(j.GET("/v1/books",{params:{query:{cursor:t}}}))),empty:i("none_yet"),children:t=>{let n=t.balances.find(({player:r})=>r===t.treasurer);return o("li",{children:o("a",{href:M(`operator/books/${t.id}`),children:o("span",{children:[o("strong",{children:ef(t)}),o("small",{children:[n&&`${i("treasurer_is_name",{name:Te(n.player,n.name)})} \xB7 `,V(t.created_at)]})]})})},t.id)}})})}function nf({id:e}){let t=pe({id:e}),{value:n,error:r}=nt(()=>g(j.GET("/v1/books/{book}",{params:t})));if(!n)return r?o(B,{error:r}):o("p",{role:"status",children:i("loading")});let a=(s,l)=>g(j.PATCH("/v1/books/{book}",{params:{...t,query:{reason:l}},body:{treasurer:s}}));return o("section",{class:"panel",children:[o("h2",{children:ef(n)}),o("p",{class:"soft",children:[V(n.created_at)," \xB7 ",o("code",{children:e})]}),o(ue,{of:{items:Zt(n),error:r},empty:i("book_has_no_members"),children:({player:s,name:l})=>o("li",{class:"row spread",children:[o("span",{children:[o(at,{id:s,name:l}),o(ye,{when:s===n.treasurer,children:i("treasurer")})]}),n.treasurer&&s!==n.treasurer&&o(Y,{label:i("make_treasurer"),to:Te(s,l),about:i("about_handing_over"),run:c=>a(s,c)})]},s)})]})}function of(){let e=nt(()=>g(j.GET("/v1/operator/failed-jobs"))),t=nt(()=>g(j.GET("/v1/operator/failed-audits")));return o("div",{class:"columns",children:[o("section",{class:"panel",children:[o("h2",{children:i("failed_jobs")}),o(ue,{of:{items:e.value?.items,error:e.error},empty:i("nothing_has_failed"),children:n=>o(ak,{...n},n.id)})]}),o("section",{class:"panel",children:[o("h2",{children:i("failed_audits")}),o(ue,{of:{items:t.value?.items,error:t.error},empty:i("nothing_has_failed"),children:n=>o(sk,{...n},n.table)})]})]})}var rf=()=>i("it_runs_again");function ak({id:e,kind:t,subject:n,attempts:r,error:a,at:s}){let l=`${t} ${rt(n)}`,c=d=>({params:{path:{job:e},query:{reason:d}}});return o("li",{children:[o("strong",{children:t})," ",o("code",{children:n}),o("div",{children:$(a)}),o("small",{children:i("attempts_until_time",{count:r,time:V(s)})}),o("div",{class:"row",children:[o(Y,{label:i("run_it_again"),to:l,about:i("about_retrying"),routine:!0,run:d=>g(j.POST("/v1/operator/failed-jobs/{job}/retry",c(d))).then(rf)}),o(Y,{label:i("dismiss_the_job"),to:l,about:i("about_dismissing_a_job"),routine:!0,run:d=>g(j.DELETE("/v1/operator/failed-jobs/{job}",c(d)))})]})]})}function sk({table:e,at:t,problems:n}){let r=i("table_with_tag",{tag:rt(e)}),a=s=>({params:{path:{table:e},query:{reason:s}}});return o("li",{children:[o("strong",{children:o(jn,{id:e})}),n.map(s=>o("div",{children:$(s.detail)},s.check)),o("small",{children:V(t)}),o("div",{class:"row",children:[o(Y,{label:i("run_it_again"),to:r,about:i("about_retrying"),routine:!0,run:s=>g(j.POST("/v1/operator/failed-audits/{table}/retry",a(s))).then(rf)}),o(Y,{label:i("dismiss_the_audit"),to:r,about:i("about_dismissing_an_audit"),routine:!0,run:s=>g(j.DELETE("/v1/operator/failed-audits/{table}",a(s)))})]})]})}var bd;function sf(){let{value:e,error:t}=nt(()=>g(j.GET("/v1/operator/health")));return bd=e??bd,{health:bd,error:t}}var Ti=({children:e})=>o("p",{class:"trouble loud",role:"alert",children:e}),lf=({health:e})=>o(k,{children:[!e.store_up&&o(Ti,{children:i("the_store_is_down")}),e.nearly_full&&o(Ti,{children:i("the_store_is_nearly_full")}),e.archive_up===!1&&o(Ti,{children:i("the_archive_is_down")}),!!e.archive_missing_tables&&o(Ti,{children:i("the_archive_lacks_tables",{count:e.archive_missing_tables})})]}),af=e=>`${Math.round(e)}\xA0s`;function cf({health:e}){let{memory_bytes:t,memory_limit_bytes:n}=e;return o("div",{class:"columns",children:[o("section",{class:"panel",children:[o("h2",{children:i("this_server")}),o(yc,{label:i("memory"),bytes:t,most:n}),o(gs,{rows:[[i("memory"),io(t,n)],[i("the_store"),i("up_or_down",{up:e.store_up})],[i("the_archive"),i("up_or_down",{up:e.archive_up})],[i("who_can_read"),e.private?i("members_only"):i("anyone")]]}),n===null&&o("p",{class:"aside",children:i("no_memory_limit")})]}),o("section",{class:"panel",children:[o("h2",{children:i("work_that_waits")}),o(gs,{rows:[[i("open_reports"),String(e.open_reports)],[i("failed_jobs"),String(e.failed_jobs)],[i("failed_audits"),String(e.failed_audits)],[i("oldest_waiting_job"),af(e.outbox_age_seconds)],[i("lag_of_the_log"),af(e.log_lag_seconds)]]})]})]})}async function ik(e,t){let{url:n,path:r}=await g(j.POST("/v1/operator/invitations",{body:{note:t||void 0,reason:e}})),a=Vr(new URL(n))?new URL(`.${r}`,location.href).href:n,s=o(k,{children:[o(ws,{text:a,label:i("a_qr_code_of_the_link")}),Vr(new URL(a))&&o("p",{class:"aside",children:i("a_link_for_this_machine_only")})]});await ir(i("invite_link"),a,s)}var lk=(e,t)=>g(j.DELETE("/v1/operator/invitations/{invitation}",{params:{path:{invitation:e},query:{reason:t}}}));function df(){let e=s=>g(j.GET("/v1/operator/invitations",{params:{query:{cursor:s}}})),{value:t,error:n}=nt(()=>He(e)),r=t?.toSorted((s,l)=>l.created_at.localeCompare(s.created_at)),a={label:i("whom_it_is_for"),maxLength:80};return o("section",{class:"panel",children:[o("div",{class:"row",children:o(Y,{label:i("invite_somebody"),about:i("about_inviting"),field:a,primary:!0,routine:!0,run:ik})}),o(ue,{of:{items:r,error:n},empty:i("no_invitations"),children:({id:s,note:l,status:c,expires_at:d,player:u,player_name:_})=>{let p=l?$(l):rt(s);return o("li",{class:"row spread",children:[o("span",{children:[o("strong",{children:p}),o("small",{children:u?X("invitation_used_by",{name:o(at,{id:u,name:_})}):i("state_of_an_invitation",{status:c,time:V(d)})})]}),c==="open"&&o(Y,{label:i("withdraw"),to:p,about:i("about_withdrawing"),routine:!0,run:m=>lk(s,m)})]},s)}})]})}function uf(){return o("section",{class:"panel",children:o(ue,{of:ot("actions",t=>g(j.GET("/v1/operator/actions",{params:{query:{cursor:t}}}))),empty:i("no_acts"),children:t=>o(Wr,{...t,children:o(ck,{...t})},t.id)})})}function ck(e){let{subject:t,subject_name:n,players:r}=e;return Hr(e)?o(jn,{id:t}):e.action==="hand_over_book"?o(bi,{id:t}):r.includes(t)?o(at,{id:t,name:n}):Te(t,n)}var dk=250,wd=({of:e})=>o(k,{children:[o(ye,{urgent:!0,when:e.suspended,children:i("under_suspension")}),o(ye,{when:e.name_locked,children:i("name_locked")}),o(ye,{when:e.deleted,children:i("tag_for_a_deleted_account")}),o(ye,{when:e.application,children:i("of_an_application")})]});function _f({address:e}){let[t,n]=We("search",""),[r,a]=We("suspended",!1),s=P(()=>Fn(dk).then(()=>t.trim()),[t]).value??t.trim(),l={q:s||void 0,suspended:r||void 0,address:e},d=ot("players",u=>g(j.GET("/v1/operator/players",{params:{query:{...l,cursor:u}}})),[s,r,e]);return o("section",{class:"panel",children:[o("div",{class:"row end",children:[o(L,{label:i("name_or_id"),children:o("input",{type:"search",dir:"auto",maxLength:40,value:t,onInput:u=>n(u.currentTarget.value)})}),o("label",{class:"check",children:[o("input",{type:"checkbox",checked:r,onChange:()=>a(!r)}),i("only_under_suspension")]})]}),e&&o("p",{class:"aside",children:[i("only_from_one_address")," ",o("a",{href:M("operator/players"),children:i("show_everybody")})]}),o(ue,{of:d,empty:i("nobody_fits"),children:u=>o("li",{children:o("a",{href:M(`operator/players/${u.id}`),children:o("span",{children:[o("strong",{children:Te(u.id,u.name)}),o(wd,{of:u}),o("small",{children:i("registered_on_time",{time:V(u.registered_at)})})]})})},u.id)})]})}var mf={open:i("report_open"),resolved:i("report_resolved"),dismissed:i("report_dismissed")},pf=10;function uk(e){let t=e.trim().split(/\s*[\n\r\u2028\u2029]\s*/).map(n=>$(n));return[...t.slice(0,pf-1),t.slice(pf-1).join(" ")].join(`
`).trim()}function hf(){let[e,t]=We("status","open"),n=r=>g(j.GET("/v1/operator/reports",{params:{query:{status:e,cursor:r}}}));return o("section",{class:"panel",children:[o("div",{class:"fields pairs",children:o(aa,{label:i("status"),choices:mf,value:e,set:t})}),o(ue,{of:ot("reports",n,[e]),empty:i("no_reports"),children:r=>o(kd,{...r},r.id)})]})}function kd(e){let t=Te(e.player,e.player_name),n=r=>a=>g(j.PATCH("/v1/operator/reports/{report}",{params:{path:{report:e.id}},body:{status:r,reason:a}}));return o("li",{children:[o("strong",{children:o(at,{id:e.player,name:e.player_name})}),o(ye,{when:e.status!=="open",children:mf[e.status]}),o("p",{class:"aside complaint",dir:"auto",children:e.reason===null?i("erased_with_its_account"):uk(e.reason)}),o("small",{children:[X("reported_by",{name:o(at,{id:e.reporter,name:e.reporter_name})})," \xB7"," ",V(e.created_at)," ",e.table&&o(k,{children:["\xB7 ",o(jn,{id:e.table})]})]}),o("div",{class:"row",children:e.status==="open"?o(k,{children:[o(Y,{label:i("resolve"),to:t,about:i("about_resolving"),routine:!0,run:n("resolved")}),o(Y,{label:i("dismiss_the_report"),to:t,about:i("about_dismissing_a_report"),routine:!0,run:n("dismissed")})]}):o(Y,{label:i("reopen"),to:t,about:i("about_reopening"),routine:!0,run:n("open")})})]})}var ff={playing:i("in_play"),waiting:i("waiting_for_players"),finished:i("finished")},Si=({id:e,name:t,game:n})=>`${t?`${$(t)}: `:""}${J[n]} ${rt(e)}`,Td=({status:e,reason:t})=>e==="finished"?i("how_a_table_ended",{reason:t}):ff[e];function xi({player:e}){let[t,n]=We("status",""),[r,a]=We("game",""),s={player:e,status:t||void 0,game:r||void 0,limit:20},l=c=>g(j.GET("/v1/tables",{params:{query:{...s,cursor:c}}}));return o("section",{class:"panel",children:[e&&o("h2",{children:i("tables")}),o("div",{class:"fields pairs",children:[o(aa,{label:i("status"),choices:{"":i("any"),...ff},value:t,set:n}),o(aa,{label:i("game"),choices:{"":i("any"),...J},value:r,set:a})]}),o(ue,{of:ot("tables",l,[t,r]),empty:i("no_table_fits"),children:c=>o("li",{children:o("a",{href:M(`operator/tables/${c.id}`),children:[o("span",{children:[o("strong",{children:Si(c)}),o("small",{children:Yc(c)})]}),o("span",{class:"tag",children:Td(c)})]})},c.id)})]})}var Sd=(e,t)=>({params:{path:{player:e},query:{reason:t}}});function gf({id:e}){let t=()=>g(j.GET("/v1/operator/players/{player}",{params:{path:{player:e}}})),{value:n,error:r}=nt(t);if(!n)return r?o(B,{error:r}):o("p",{role:"status",children:i("loading")});let a=Te(e,n.name);return o("div",{class:"columns",children:[o("div",{children:[o("section",{class:"panel",children:[o("h2",{children:[a,o(wd,{of:n})]}),o("p",{class:"soft",children:[i("registered_on_time",{time:V(n.registered_at)})," ",o("code",{children:e})]}),n.address&&o("p",{children:o("a",{href:M("operator/players",{address:n.address}),children:i("others_from_this_address")})}),o(B,{error:r}),!n.deleted&&o(_k,{player:n})]}),o("section",{class:"panel",children:[o("h2",{children:i("reports")}),o(ue,{of:{items:n.reports},empty:i("no_reports"),children:s=>o(kd,{...s},s.id)})]}),o("section",{class:"panel",children:[o("h2",{children:i("log")}),o(ue,{of:{items:n.history},empty:i("no_acts"),children:s=>o(Wr,{...s,children:[Hr(s)&&o(jn,{id:s.subject}),s.action==="hand_over_book"&&o(bi,{id:s.subject})]},s.id)})]})]}),o("div",{children:[o("section",{class:"panel",children:[o("h2",{children:i("storage")}),o(vc,{of:n.storage}),o(Y,{label:i("purge"),to:a,about:i("about_purging"),run:s=>wi(e,s).then(ki)})]}),!n.deleted&&o(pk,{player:n}),o(xi,{player:e})]})]})}function _k({player:{id:e,name:t,suspended:n,name_locked:r}}){let a=Te(e,t);return o("div",{class:"row",children:[n?o(Y,{label:i("lift_the_suspension"),to:a,about:i("about_lifting"),run:s=>To(e,{suspended:!1,reason:s})}):o(Y,{label:i("suspend"),to:a,about:i("about_suspending"),run:s=>To(e,{suspended:!0,reason:s})}),o(Y,{label:i("erase_the_name"),to:a,about:i("about_erasing_a_name"),run:s=>g(j.DELETE("/v1/operator/players/{player}/name",Sd(e,s)))}),r?o(Y,{label:i("unlock_the_name"),to:a,about:i("about_unlocking_a_name"),run:s=>To(e,{name_locked:!1,reason:s})}):o(Y,{label:i("lock_the_name"),to:a,about:i("about_locking_a_name"),run:s=>To(e,{name_locked:!0,reason:s})})]})}function pk({player:{id:e,name:t}}){let n=Te(e,t),r=()=>g(j.GET("/v1/operator/players/{player}/tokens",{params:{path:{player:e}}})),{value:a,error:s}=nt(r),l=(d,u)=>g(j.DELETE("/v1/operator/players/{player}/tokens/{token}",{params:{path:{player:e,token:d},query:{reason:u}}}));async function c(d){let{token:u}=await g(j.POST("/v1/operator/players/{player}/token",Sd(e,d)));await ir(i("the_new_token"),u,o("p",{children:i("how_to_use_an_issued_token")}))}return o("section",{class:"panel",children:[o("h2",{children:i("devices_and_tokens")}),o(ue,{of:{items:a?.items,error:s},empty:i("none_yet"),children:d=>o("li",{class:"row spread",children:[o("span",{children:[o("strong",{children:pt(d)}),o(ks,{token:d}),o("small",{children:d.last_used_at?i("last_used_on_time",{time:V(d.last_used_at)}):i("not_used_yet")})]}),o(Y,{label:i("end_the_token"),to:pt(d),about:i("whatever_uses_name_is_signed_out",{name:pt(d)}),run:u=>l(d.id,u)})]},d.id)}),o("div",{class:"row",children:[o(Y,{label:i("issue_a_token"),to:n,about:i("about_issuing_a_token"),run:c}),o(Y,{label:i("end_all_tokens"),to:n,about:i("about_ending_all_tokens"),run:d=>g(j.DELETE("/v1/operator/players/{player}/tokens",Sd(e,d)))})]})]})}var yf=5,mk=({id:e,isApplication:t},n)=>t?lr(e,{suspended:!0},n):To(e,{suspended:!0,reason:n}).catch(ae("not_found"));async function vf(e,t){let n=a=>s=>{throw new Error(i("stopped_at_name",{name:a.name,why:s.message}))};for(let a=0;a<e.length;a+=yf)dc(i("suspending_done_of_count",{done:a,count:e.length})),await Promise.all(e.slice(a,a+yf).map(s=>mk(s,t).catch(n(s))));let r=[];for(let a of e)dc(i("purging_done_of_count",{done:r.length,count:e.length})),r.push(await wi(a.id,t).catch(n(a)));return ki(...r)}function bf(){let t=ot("storage",d=>g(j.GET("/v1/operator/storage",{params:{query:{cursor:d}}}))),[n,r]=We("chosen",[]),a=d=>n.some(u=>u.id===d),s=d=>r(a(d.id)?n.filter(({id:u})=>u!==d.id):[...n,d]);async function l(d){let _=(await He(p=>g(j.GET("/v1/operator/players",{params:{query:{address:d,cursor:p}}})))).filter(({id:p})=>!a(p));r([...n,..._.map(({id:p,name:m})=>({id:p,name:Te(p,m)}))])}async function c(d){let u=await vf(n,d);return r([]),u}return o("section",{class:"panel",children:[o("p",{class:"soft",children:i("about_the_storage_list")}),o(ue,{of:t,empty:i("nothing_is_stored"),children:({owner:d,name:u,is_application:_,suspended:p,address:m,...h})=>o("li",{class:"row spread",children:[o("div",{class:"check",children:[o("input",{type:"checkbox","aria-label":i("select_name",{name:Te(d,u)}),checked:a(d),onChange:()=>s({id:d,name:Te(d,u),isApplication:_})}),o("span",{children:[o("strong",{children:_?Te(d,u):o(at,{id:d,name:u})}),o(ye,{when:_,children:i("an_application")}),o(ye,{urgent:!0,when:p,children:i("under_suspension")}),o("div",{children:io(h.bytes,h.quota)}),o("small",{children:i("parts_of_storage",{tables:xt(h.tables),books:xt(h.books),sets:xt(h.card_sets),today:xt(h.today)})})]})]}),m&&o("button",{type:"button",onClick:()=>A(()=>l(m)),children:i("select_all_from_address",{address:rt(m)})})]},d)}),n.length>0&&o("div",{class:"row selection",children:[o("strong",{role:"status",children:i("count_selected",{count:n.length})}),o(Y,{label:i("suspend_and_purge"),about:o(k,{children:[i("about_suspending_and_purging",{count:n.length})," ",o("span",{class:"subject",children:n.map(({name:d})=>d).join(", ")})]}),primary:!0,run:c}),o("button",{type:"button",onClick:()=>r([]),children:i("select_none")})]})]})}var hk=30,fk=200;async function gk(e){let t={table:e},n=await g(j.GET("/v1/tables/{table}",{params:{path:t}})).catch(c=>{throw ee(c,"not_found")?new Error(i("table_is_gone")):c}),r={after:Math.max(0,n.version-hk),text:!0},[{events:a},s,l]=await Promise.all([g(j.GET("/v1/tables/{table}/events",{params:{path:t,query:r}})),r.after?g(j.GET("/v1/tables/{table}/events",{params:{path:t,query:{after:0,limit:fk}}})):void 0,n.rated?g(j.GET("/v1/tables/{table}/ratings",{params:{path:t}})):void 0]);return{table:n,events:a,ratings:l,entropy:yk([...s?.events??[],...a])}}var yk=e=>new Map(e.flatMap(t=>t.type==="player_seated"&&/[^0-9a-f]/.test(t.data.entropy)?[[t.data.player,t.data.entropy]]:[]));function wf({id:e}){let{value:t,error:n}=nt(()=>gk(e));if(!t)return n?o(B,{error:n}):o("p",{role:"status",children:i("loading")});let{table:r,events:a,ratings:s,entropy:l}=t,c=[...r.replaced,...r.seats,...r.invited].flatMap(u=>u??[]),d=a.findLast(u=>u.type==="table_finished");return o("div",{class:"columns",children:[o("section",{class:"panel",children:[o("h2",{children:Si(r)}),o("p",{children:[o("span",{class:"tag",children:Td({status:r.status,reason:d?.data.reason})}),o(ye,{when:r.rated,children:i("rated")}),o(ye,{urgent:!0,when:r.hidden,children:i("hidden")})," ",r.stake&&o(Ge,{...r.stake})]}),o("p",{class:"soft",children:[V(r.created_at)," \xB7 ",o("code",{children:e})]}),s?.taken_out&&o("p",{class:"aside",children:i("taken_out_of_the_ratings")}),o("ul",{class:"list",children:[c.map(({player:u,name:_,display_name:p},m)=>o("li",{children:[o("span",{children:u.startsWith("bot-")?p:o(at,{id:u,name:_})}),o(ye,{when:u===r.creator,children:i("created_it")}),o(ye,{when:r.invited.some(h=>h.player===u),children:i("has_an_invitation")}),l.has(u)&&o("small",{children:i("entropy_given",{text:$(l.get(u))})})]},`${u} ${m}`)),r.creator!=="matchmaker"&&!c.some(({player:u})=>u===r.creator)&&o("li",{children:[o("span",{children:o(at,{id:r.creator,name:r.invited[0]?.invited_by})}),o(ye,{when:!0,children:i("created_it")})]})]}),o(B,{error:n}),o(vk,{table:r,counted:!!s?.ratings.length})]}),o("section",{class:"panel",children:[o("h2",{children:i("latest_moves")}),o(ue,{of:{items:a.filter(({text:u})=>u).toReversed()},empty:i("none_yet"),children:({version:u,text:_})=>o("li",{children:_},u)})]})]})}function vk({table:e,counted:t}){let[n,r]=[Si(e),{table:e.id}],a=c=>({params:{path:r},body:{reason:c}}),s=c=>({params:{path:r,query:{reason:c}}}),l=c=>d=>g(j.PATCH("/v1/operator/tables/{table}",{params:{path:r},body:{hidden:c,reason:d}}));return o("div",{class:"row",children:[e.status!=="finished"&&o(Y,{label:i("close_the_table"),to:n,about:i("about_closing_a_table"),run:c=>g(j.POST("/v1/operator/tables/{table}/close",a(c)))}),e.status==="playing"&&e.round>0&&o(Y,{label:i("void_the_round"),to:n,about:i("about_voiding"),run:c=>g(j.POST("/v1/operator/tables/{table}/void",a(c)))}),e.hidden?o(Y,{label:i("show_the_table"),to:n,about:i("about_showing"),run:l(!1)}):o(Y,{label:i("hide_the_table"),to:n,about:i("about_hiding"),run:l(!0)}),t&&o(Y,{label:i("take_out_of_the_ratings"),to:n,about:i("about_taking_out"),run:c=>g(j.DELETE("/v1/operator/tables/{table}/ratings",s(c)))}),e.name&&o(Y,{label:i("erase_the_tables_name"),to:n,about:i("about_erasing_a_tables_name"),run:c=>g(j.DELETE("/v1/operator/tables/{table}/name",s(c)))})]})}var xd={health:i("health"),players:i("players"),reports:i("reports"),tables:i("tables"),books:i("books"),invitations:i("invitations"),applications:i("applications"),storage:i("storage"),failures:i("failures"),log:i("log")};async function bk(e){let t=new Error(i("not_the_operators_token"));if(/[^ -~]/.test(e("token")))throw t;let n={Authorization:`Bearer ${e("token")}`};await g(j.GET("/v1/operator/health",{headers:n})).catch(r=>{throw ee(r,"unauthenticated","forbidden")?t:r}),Bn.set(e("token"))}function kf(e){return Bn.use()?o(wk,{...e,tab:Object.hasOwn(xd,e.tab)?e.tab:"health"}):o("section",{class:"panel narrow",children:[o(U,{children:i("operators_console")}),o("p",{children:i("about_the_operators_token")}),o("form",{class:"row end",onSubmit:Z(bk),children:[o(L,{label:i("operators_token"),children:o("input",{name:"token",type:"password",required:!0,autocomplete:"off"})}),o("button",{type:"submit",class:"primary",children:i("open_the_console")})]})]})}function wk({tab:e,item:t,query:n}){let{health:r,error:a}=sf(),s={reports:r?.open_reports,failures:(r?.failed_jobs??0)+(r?.failed_audits??0)};return o("div",{class:"console typed",children:[o("div",{class:"bar",children:[o(U,{tab:`${xd[e]} \xB7 ${i("operators_console")}`,children:i("operators_console")}),o("span",{class:"gap"}),o("button",{type:"button",class:"quiet",onClick:()=>Bn.set(void 0),children:i("lock_the_console")})]}),r&&o(lf,{health:r}),o("nav",{class:"tabs","aria-label":i("operators_console"),children:Object.entries(xd).map(([l,c])=>o("a",{href:M(`operator/${l}`),"aria-current":l===e&&"page",children:[c,o(ye,{urgent:!0,when:s[l],children:String(s[l])})]},l))}),e==="health"&&(a?o(B,{error:a}):r&&o(cf,{health:r})),e==="players"&&(t?o(gf,{id:t}):o(_f,{address:n.get("address")??void 0})),e==="reports"&&o(hf,{}),e==="tables"&&(t?o(wf,{id:t}):o(xi,{})),e==="books"&&(t?o(nf,{id:t}):o(tf,{})),e==="invitations"&&o(df,{}),e==="applications"&&o(Xh,{}),e==="storage"&&o(bf,{}),e==="failures"&&o(of,{}),e==="log"&&o(uf,{})]})}var Ei=({games:e,provisional:t})=>i("rated_games",{games:e,provisional:t}),cr=({rating:e,provisional:t})=>o("strong",{class:"rating",children:[e,t&&o("abbr",{title:i("provisional"),children:"?"})]});var Tf=e=>e?{}:{provisional:"false"};function Sf({game:e}){let t=E.use(),n=Uo().query.get("provisional")!=="false",r=c=>g(b.GET("/v1/leaderboards/{game}",{params:{path:{game:e},query:{cursor:c,limit:50,provisional:n}}})),{items:a,more:s,error:l}=tt("leaders",r,[e,n]);return o("div",{class:"narrow",children:[o(U,{children:i("leaderboards")}),o("nav",{class:"tabs","aria-label":i("games"),children:Object.entries(J).map(([c,d])=>o("a",{href:M(`leaders/${c}`,Tf(n)),"aria-current":c===e?"page":void 0,children:d},c))}),o("section",{class:"panel",children:[o("label",{class:"check",children:[o("input",{type:"checkbox",checked:n,onChange:()=>ie(`leaders/${e}`,Tf(!n))}),i("show_provisional_ratings")]}),o("p",{class:"soft",children:i("a_rating_is_provisional")}),o(B,{error:l}),a?.length===0&&o("p",{class:"soft",children:n?i("nobody_has_finished_a_rated",{game:J[e]}):i("nobody_has_an_established_rating",{game:J[e]})}),o("ol",{class:"list",children:a?.map((c,d)=>o("li",{children:o("a",{href:M(`players/${c.player}`),children:[o("span",{children:[o("strong",{children:[d+1,". ",c.display_name]})," ",c.player===t?.id&&o("span",{class:"tag gold",children:i("you")}),o("small",{children:Ei(c)})]}),o(cr,{...c})]})},c.player))}),o("div",{class:"row",children:[o(se,{more:s,children:i("show_more_players")}),o("a",{class:"button primary",href:"#/find",children:i("find_players")}),t&&o("a",{class:"button",href:M(`players/${t.id}`),children:i("my_profile")})]})]})]})}var[sa,Ed,kk,Tk]=[42,250,10,100];function xf({player:e}){let t=()=>g(b.GET("/v1/players/{player}/ratings",{params:{path:{player:e}}})),{value:n,error:r}=P(t,[e]),a=Ct({player:e,status:"finished",limit:10});return n?o("section",{class:"panel narrow",children:[o(U,{children:$(n.name)}),!n.ratings.length&&o("p",{class:"soft",children:i("no_rated_game_yet")}),n.ratings.map(s=>o(Sk,{player:e,rating:s},s.game)),o("h2",{children:i("recent_games")}),o(Yt,{tables:a.items,empty:i("none_that_you_can_see")}),o("div",{class:"row",children:[o(se,{more:a.more,children:i("show_more_games")}),o("a",{class:"button",href:M(`leaders/${n.ratings[0]?.game??""}`),children:i("leaderboards")}),o(fc,{player:e,name:$(n.name)})]})]}):o(_e,{error:r})}function Sk({player:e,rating:t}){let n={path:{player:e,game:t.game},query:{limit:100}},r=P(()=>g(b.GET("/v1/players/{player}/ratings/{game}",{params:n})),[e]).value,a=r?.items.filter(({undoing:s})=>s).length;return o(k,{children:[o("h2",{children:J[t.game]}),o("p",{children:X("rating_from_games",{rating:o(cr,{...t}),games:Ei(t)})}),r&&o(xk,{changes:r.items.toReversed()}),!!a&&o("p",{class:"soft",children:i("games_taken_out_of_a_rating",{count:a})})]})}function xk({changes:e}){let[t,n]=[e[0],e.at(-1)];if(!t||!n)return null;let r=t.rating-t.change,a=[r,...e.map(({rating:_})=>_)],[s,l]=[Math.min(...a)-20,Math.max(...a)+20],c=_=>sa+Ed*_/e.length,d=_=>kk+Tk*(l-_)/(l-s),u=i("the_rating_went_from_start",{start:r,rating:n.rating,change:jt(n.change)});return o("svg",{class:"chart",viewBox:"0 0 300 130",role:"img","aria-label":u,children:[[s,l].map(_=>o("g",{children:[o("path",{d:`M${sa} ${d(_)}h${Ed}`,stroke:"#d9cdb4"}),o("text",{x:sa-5,y:d(_)+4,"text-anchor":"end","font-size":"11",children:_})]},_)),o("polyline",{points:a.map((_,p)=>`${c(p)},${d(_)}`).join(" "),fill:"none",stroke:"#1d4f9c","stroke-width":"2"}),o("text",{x:sa,y:"126","font-size":"11",children:so(t.at)}),o("text",{x:sa+Ed,y:"126","text-anchor":"end","font-size":"11",children:so(n.at)})]})}var Ek=2e4,Cd=Ce(null);function Ef(e){async function t(){let n=performance.now(),{now:r}=await g(b.GET("/v1/time")),a=performance.now(),[s,l]=[Date.parse(r)-a,Date.parse(r)-n];Cd.set(Math.min(Math.max(Cd.get()??s,s),l))}P(async()=>e&&t(),[e],Ek)}function ia(e){let t=Cd.use(),[,n]=O(0);return G(()=>{let r=e?setInterval(()=>n(performance.now()),500):0;return()=>clearInterval(r)},[e]),e&&t!==null?Date.parse(e)-performance.now()-t:void 0}function dr({deadline:e}){let t=ia(e);if(t===void 0)return null;let n=Math.max(0,Math.floor(t/1e3)),r=n>=3600?i("hours_left",{hours:Math.floor(n/3600)}):`${Math.floor(n/60)}:${String(n%60).padStart(2,"0")}`;return o("span",{role:"timer",class:n<=10?"tag urgent":"tag",children:r})}var Be=(e,t)=>e.seats[t??-1]?.display_name??i("free_seat"),Ci=(e,t)=>[...new Set([...e.replaced.filter(n=>n.seat===t).map(n=>n.display_name),Be(e,t)])].join(" / "),$i=e=>e.open_seats.length?i("waiting_for_a_substitute"):i("waiting_for_names",{names:gt(e.to_act.map(t=>e.seats[t]))});function ur(e){return ft(e)?i("ready_warning_when_matched"):e.turn_seconds?e.substitutes?i("ready_warning_with_substitutes"):i("ready_warning"):""}function Ai(e){let{table:t,seat:n,live:r,children:a}=e,s=t.to_act.includes(n);return o("div",{class:s?"player to-act":"player",children:[o("strong",{children:[s&&o("span",{"aria-hidden":"true",children:"\u25B8"}),o(us,{of:Be(t,n)})]}),o("span",{class:"tags",children:[t.seats[n]?.left&&o("span",{class:"tag",children:i("absent")}),t.pause_asked_by.includes(n)&&!t.paused&&o("span",{class:"tag gold",children:i("tag_for_a_pause")}),a,r&&s&&t.deadline&&o(dr,{deadline:t.deadline})]})]})}var Ri=({urgent:e,children:t})=>o("p",{class:e?"prompt urgent":"prompt",role:"status",tabIndex:-1,children:t}),Pi=({table:e})=>[...e.seats,...e.invited].map(t=>t?.application&&o("p",{class:"via",children:i("name_plays_through_application_which",{name:t.display_name,application:$(t.application)})},t.player));var Ck=20,$k=1e3,Oi=({of:e})=>o(k,{children:[...e.entries()].map(([t,n])=>o("td",{children:jt(n)},t))});function Ak(e,t){let n=e.score.rounds,r=n[0]??{round:1,version:0},[a,s]=O(!1),[l,c]=O([]),d=a&&(l.at(-1)?.version??0)<r.version,{error:u}=P(async()=>{if(!d)return;let p={...un(e.id,t),query:{limit:$k}},m=await g(b.GET("/v1/tables/{table}/score",{params:p,fetch:ro}));"rounds"in m&&c(m.rounds)},[d]),_=!a&&n.length===Ck&&r.round>1?()=>s(!0):void 0;return{deals:[...l.filter(({version:p})=>p<r.version),...n],more:_,error:u}}function Ii({table:e,invite:t}){let{totals:n,forfeit:r}=e.score,{deals:a,more:s,error:l}=Ak(e,t),c=e.options.deals,d=(m=1/0)=>[...n.keys()].map(h=>e.replaced.find(f=>f.seat===h&&f.last_round>=m)?.display_name??Be(e,h)),u=m=>o("tr",{class:"line-up",children:[o("th",{scope:"col",children:i("deal")}),[...d(m).entries()].map(([h,f])=>o("th",{scope:"col",children:o(us,{of:f})},h))]}),_=Vt({...e.score,...e}),p=e.replaced.length>0;return o("section",{class:"panel",children:[o("h2",{children:i("score_heading",{count:c??0})}),o(se,{more:s,children:i("show_earlier_deals")}),o(B,{error:l}),o(St,{label:i("the_score_sheet"),children:o("table",{class:"figures sheet",children:[o("thead",{children:u(a[0]?.round)}),o("tbody",{children:[a.map(({round:m,contract:h,stakes:f},v)=>o(k,{children:[v>0&&String(d(m))!==String(d(a[v-1]?.round))&&u(m),o("tr",{children:[o("th",{scope:"row",children:o("a",{href:M(`replays/${e.id}`,{round:m}),children:[e.score.deals-a.length+v+1," ",o("small",{children:h})]})}),o(Oi,{of:f})]})]},m)),r&&!p&&o("tr",{children:[o("th",{scope:"row",children:i("forfeit")}),o(Oi,{of:r.stakes})]})]}),o("tfoot",{hidden:p,children:o("tr",{children:[o("th",{scope:"row",children:i("total")}),o(Oi,{of:n})]})})]})}),p&&o("table",{class:"figures by-player",children:[o("thead",{children:o("tr",{children:[o("th",{scope:"col",children:i("name")}),r&&o("th",{scope:"col",children:i("forfeit")}),o("th",{scope:"col",children:i("total")})]})}),o("tbody",{children:_.map(({player:m,display_name:h,total:f})=>o("tr",{children:[o("th",{scope:"row",children:h}),o(Oi,{of:r?[r.by_player[m]??0,f]:[f]})]},m))})]})]})}var $d=150,Cf=50;async function Rk({id:e,invite:t,seats:n},r){let a=await Promise.all((n??[void 0]).map(s=>ar(e,t,{after:r,limit:$d+Cf,seat:s})));return(a[0]?.events??[]).map((s,l)=>"data"in s&&"seat"in s.data&&a[s.data.seat]?.events[l]||s)}function Mi(e,t,n=[]){let r=Jt(()=>new Map,[e.history,String(e.seats)]),[a,s]=O($d);for(let u of n)r.set(u.version,u);let l=Array.from({length:Math.min(a,t)},(u,_)=>t-_).reverse(),{error:c}=P(async()=>{for(let u of l)if(!r.has(u)){for(let _ of await Rk(e,u-1-(u-1)%Cf))r.set(_.version,_);if(!r.has(u))return}},[r,t,a]);return{events:l.flatMap(u=>r.get(u)??[]),error:c,more:t>a?()=>s(a+$d):void 0}}var Li=(e,...t)=>t.flatMap(n=>e.findLast(r=>r.type===n)?.text??[]).join(" ");var Pk=/^(player_seated|hand_dealt|hand_drawn|cards_drawn|turn_.*|response_.*|buff_activated)$/,Ok=/^(life_changed|card_buried|mei_bounced|battle_fought|attack_negated)$/,Ik=(e,t)=>e.findLast(({cause:n})=>t!==null&&n?.seat===t)?.cause?.by==="clock";function zi(e,t){let n=[],r=!0;for(let{type:a,text:s,cause:l}of e.toReversed()){let c=Ok.test(a)||l?.by==="clock",d=a==="attack_declared"&&n.length;if(s&&!d&&(c||r&&!Pk.test(a))&&n.unshift(s),r&&=!(l&&n.length),!r&&l&&(t===null||l.seat===t))break}return n.join(" ")}function Ni({table:e,events:t,live:n,children:r}){let a=n&&e.status==="playing";return o("div",{class:a?"banner live":"banner",children:[o(St,{label:i("the_last_move"),children:o("p",{children:[r," ",a&&Ik(t,e.you)&&o("b",{children:i("my_time_ran_out")})]})}),a&&o(_c,{})]})}var Mk=(e,t)=>e.slice(0,t).some(({type:n})=>n==="seat_opened"),Di=({events:e,more:t,error:n,linkTo:r,children:a})=>o("section",{class:"panel log",children:[o("div",{class:"row spread",children:[o("h2",{children:i("moves")}),a]}),o(B,{error:n}),o(St,{label:i("the_moves_so_far"),children:o("div",{role:"log",children:e.map(({version:s,type:l,text:c},d)=>c&&(l!=="player_seated"||Mk(e,d))&&o("p",{children:r?o("a",{href:r(s),children:c}):c},s))})}),o(se,{more:t,children:i("show_earlier_moves")})]});function $f({calls:e,move:t}){let[n,r]=O(e[0]?.card.charAt(1));async function a(s){let l=o("div",{class:"called",children:o(At,{card:s.card})});await D(i("call_this_card",{card:$t(s.card)}),l,i("call_it"))&&t(s)}return o("div",{class:"choices calls",children:[o("div",{children:Object.entries(id).map(([s,l])=>o("button",{type:"button",class:s===n?"primary":"quiet","aria-pressed":s===n,onClick:()=>r(s),children:l},s))}),o("div",{class:"cards",children:e.filter(({card:s})=>s.charAt(1)===n).map(s=>o("button",{type:"button",onClick:()=>a(s),children:o(At,{card:s.card})},s.card))})]})}var Af=4,Rf=i("high_to_low"),Pf=({field:e})=>e.trick[0]?.card.charAt(1),Ad=e=>i("name_of_a_suit",{suit:e});function Fi(e){let{field:t,hand:n}=e,r=Pf(e);if(!e.legal_moves.length)return $i(e);switch(t.phase){case"cut":return i("cut_the_deck_before_the_deal");case"bid":return i("bid_if_you_can_take");case"call":return t.contract==="chiamo"?i("call_a_partner"):i("call_a_card");case"discard":{let a=Af-(n?.monte?.length??0);return t.contract==="chiamo"&&t.alone&&a===Af?i("discard_alone",{count:a}):i("discard",{count:a})}case"give":return i("give_name_one_card",{name:Be(e,t.giver)});case"play":return r?n?.cards.some(a=>a.endsWith(r))?i("follow_suit",{suit:Ad(r),order:Rf}):i("you_have_no_suit_so",{suit:Ad(r)}):i("you_lead",{order:Rf});default:return`${i("ready_for_a_deal",{round:e.round})} ${ur(e)}`}}function Of(e,t,n){let r=Pf(e);return e.legal_moves.length?e.field.phase!=="play"?i("no_card_is_played_yet",{prompt:Fi(e)}):r?i("the_card_cannot_be_played",{card:$t(t),suit:Ad(r)}):i("a_signal_must_be_true",{signal:n&&gn[n].means,card:$t(t)}):i("not_your_turn",{prompt:Fi(e)})}function If({table:e,move:t}){let n=e.legal_moves,[r,a]=O(),[s,l]=O(),c=[...new Set(n.flatMap(m=>m.type==="play"&&m.signal?[m.signal]:[]))],d=m=>n.find(h=>"card"in h&&h.card===m&&(h.type!=="play"||(h.signal??void 0)===r)),u=t&&e.status==="playing",_=n.length>0&&["discard","give"].includes(e.field.phase),p=s&&d(s);return o(k,{children:[u&&o(Ri,{urgent:n.length>0,children:s&&!d(s)?Of(e,s,r):Fi(e)}),u&&n.length>0&&!_&&e.field.phase!=="play"&&o(Lk,{table:e,move:t}),_&&o("div",{class:"choices",children:o("button",{type:"button",class:p?"primary":"quiet",disabled:!p,onClick:()=>p&&t?.(p),children:p?i("part_with_a_card",{phase:e.field.phase,card:$t(s)}):i("pick_a_card_in_your_hand")})}),c.length>0&&o("div",{class:"choices",children:o("select",{"aria-label":i("signal_with_your_lead"),onChange:m=>a(m.currentTarget.value||void 0),children:[o("option",{value:"",children:i("no_signal_to_the_others_optional")}),c.map(m=>o("option",{value:m,children:[gn[m].name,": ",gn[m].means]},m))]})}),o("fieldset",{class:n.some(m=>"card"in m&&m.type!=="call")?"hand choosing":"hand",children:[o("legend",{class:"unseen",children:i("hand")}),e.hand?.cards.map(m=>{let h=d(m);return o("button",{type:"button",disabled:!u,"aria-disabled":!h,"aria-pressed":_?m===s:void 0,onClick:()=>h&&!_?t?.(h):l(m),children:o(At,{card:m})},m)})]})]})}function Lk({table:e,move:t}){let n=e.legal_moves,[r,a]=O(Math.floor(n.length/2)),s=n[r];if(s?.type==="cut")return o("div",{class:"choices",children:[o("input",{type:"range","aria-label":i("where_to_cut"),"aria-valuetext":i("size_of_a_deck",{count:s.at}),max:n.length-1,value:r,onInput:c=>a(c.currentTarget.valueAsNumber)}),o("button",{type:"button",class:"primary",onClick:()=>t(s),children:i("cut_at_at",{at:s.at})})]});let l=n.filter(c=>c.type==="call");return l.length?o($f,{calls:l,move:t}):o("div",{class:e.field.phase==="bid"?"choices bids":"choices",children:n.map(c=>c.type==="bid"?o("button",{type:"button",class:"bid",onClick:()=>t(c),children:[o("span",{children:c.contract})," ",o("small",{children:i("wins_or_loses_pays",{pays:ii(c.contract,e.options)})})," ",o("small",{children:ai[c.contract].means})]},c.contract):o("button",{type:"button",class:"primary",onClick:()=>t(c),children:c.type==="pass"?i("pass"):i("ready")},c.type))})}var zk=["south","east","north","west"];function Mf({table:e,events:t,open:n,move:r}){let{field:a,hand:s}=e,l=m=>zk[(m-(e.you??0)+4)%4],c=a.tricks.at(-1),[d,u]=a.trick.length?[a.trick,null]:[c?.cards??[],c?.winner],_=e.score.rounds.at(-1)?.round===e.round,p=(n??[e]).map(m=>m.hand?.monte).find(m=>m?.length);return o("section",{class:`board mediatore ${e.legal_moves.length?`to-${a.phase}`:""}`,"aria-label":i("the_card_table"),children:[o("div",{class:"felt",children:[[0,1,2,3].map(m=>o("div",{class:`seat ${l(m)}`,children:[o(Ai,{table:e,seat:m,live:!!r,children:o(Nk,{table:e,seat:m})}),m!==e.you&&o(Dk,{count:a.hand_sizes[m]??0,cards:n?.[m]?.hand?.cards})]},m)),o("div",{class:"middle",children:[d.map(({seat:m,card:h,signal:f})=>o("figure",{class:`played ${l(m)} ${m===u?"takes":""}`,children:[o(At,{card:h}),o("figcaption",{children:[o("span",{class:"unseen",children:[Be(e,m)," "]}),m===u?o("span",{class:"tag urgent",children:i("takes_it")}):f&&o("span",{class:"tag",children:gn[f].name})]})]},h)),!d.length&&a.shown_monte&&o(tr,{cards:a.shown_monte,label:i("the_monte_shown")}),!d.length&&!a.shown_monte&&o("div",{class:"pile",children:[o("span",{class:"back"}),a.hand_sizes.some(Boolean)?i("monte"):i("deck")]})]})]}),o(Ni,{table:e,events:t,live:!!r,children:_?o("strong",{children:Li(t,"deal_scored","round_settled")}):zi(t,e.you)}),o(If,{table:e,move:r},e.decision),o("div",{class:"asides",children:[a.called&&o(tr,{cards:[a.called],label:i("called",{card:$t(a.called)})}),!a.tricks.length&&s?.taken&&!a.shown_monte&&o(tr,{cards:s.taken,label:i("from_the_monte")}),p&&o(tr,{cards:p,label:i("in_the_monte")}),c&&a.trick.length>0&&o(tr,{cards:c.cards.map(({card:m})=>m),label:i("last_trick",{name:Be(e,c.winner)})})]})]})}function Nk({table:e,seat:t}){let{field:n,score:r}=e,a=n.phase==="bid"?n.bids.findLast(s=>s.seat===t):null;return o(k,{children:[n.dealer===t&&n.phase!=="play"&&o("span",{class:"tag",children:i("dealer")}),a&&o("span",{class:a.contract?"tag gold":"tag",children:a.contract??i("pass")}),n.bidder===t&&o("span",{class:"tag gold",children:n.contract}),n.partner===t&&o("span",{class:"tag gold",children:i("partner")}),n.giver===t&&o("span",{class:"tag",children:i("giver")}),n.tricks.length>0&&o("span",{class:"tag",children:[Lh(r.thirds[t]??0)," ",i("points_in_short")]})]})}var Dk=({count:e,cards:t})=>t?o("div",{class:"held open",children:t.map(n=>o(At,{card:n},n))}):o("div",{class:"held",role:"img","aria-label":i("size_of_a_deck",{count:e}),children:[...Array(e).keys()].map(n=>o("span",{class:"back"},n))});function Lf(e,t){let n=e.you??0,r=e.field.sides,a=(c,d,u)=>({at:`${c} ${d} ${u}`,target:yt(t,r[c]?.[d][u]?.card)||i("the_face_down_card")});function s(c,d,u){if(u==null)return{verb:c};if(typeof u=="string")return{verb:c,target:yt(t,u)};let _=vn(t,d)?.effects?.find(({side:p,zone:m})=>p??m);return{verb:c,...a(_?.side==="own"?n:1-n,_?.zone??"mei",u)}}function l(c){switch(c.type){case"summon":return{from:`hand ${c.card}`,verb:i("summon"),at:`${n} mei ${c.slot}`};case"buff":return{from:`hand ${c.card}`,verb:i("play_a_buff",{face:c.face}),...a(n,"mei",c.slot)};case"set":return{from:`hand ${c.card}`,verb:i("set_face_down"),at:`${n} spell ${c.slot}`};case"cast":return{from:`hand ${c.card}`,...s(i("cast"),c.card,c.target)};case"activate":{let d=r[n]?.spell[c.slot]?.card;return{from:`${n} spell ${c.slot}`,...s(i("activate"),d,c.target)}}case"attack":{let d=`${n} mei ${c.slot}`;return c.target===null?{from:d,verb:i("attack_directly")}:{from:d,verb:i("attack"),...a(1-n,"mei",c.target)}}case"throw":return{verb:i("shape",{shape:c.shape})};default:return{verb:{end_turn:i("end_turn"),pass:i("let_the_battle_happen"),ready:i("ready")}[c.type]}}}return e.legal_moves.map(c=>({move:c,...l(c)}))}function zf(e){let t=({at:n,target:r})=>r&&(n??r);return e.filter((n,r)=>e.findIndex(a=>t(a)===t(n))===r)}var Nf=2,Fk=2;function Df(e,t){let{phase:n,attack:r,sides:a,summoned:s,spells_played:l,turn:c}=e.field,d=(...p)=>e.legal_moves.some(({type:m})=>p.includes(m));if(!e.legal_moves.length)return $i(e);if(n==="ready")return`${i("ready_for_the_duel")} ${ur(e)}`;if(n==="throw")return i("throw_first");if(r){let[p,m]=[a[r.seat]?.mei[r.slot],a[1-r.seat]?.mei[r.target??-1]],h={attacker:yt(t,p?.card),attack:p?.attack},f=m?i("attack_on_my_mei",{...h,target:yt(t,m.card),defense:m.defense}):i("attack_on_me",h),v=d("activate")?i("pick_a_marked_face_down"):i("no_face_down_card");return`${f} ${v}`}if(!d("end_turn"))return i("summon_first");let u=Nf-l,_=[!s&&d("summon")&&i("may_summon"),d("buff")&&i("play_buffs"),d("cast","set")&&i("may_play_spells",{count:u}),d("activate")&&i("use_a_set_card"),d("attack")&&i("attack_with_a_mei")].filter(p=>typeof p=="string");return _.length?i("turn_with_moves",{turn:c,moves:Nn(_)}):i("turn_without_moves",{turn:c})}function Ff(e,t,n,r,a,s){let[l,c]=[sr(t),sr({...t,...n})],d=i("changed_figures",{figures:c,printed:l}),u=c!==l?d:t.kind!=="mei"&&t.text||`${c}.`,_=p=>s.some(({move:m})=>m.type===p);return _("attack")?`${u} ${i("about_attacking")}`:_("buff")?`${u} ${i("it_goes_under_a_mei")}`:_("set")?`${u} ${i("about_setting",{castable:_("cast")})}`:s.length||!a||e.status!=="playing"?u:`${u} ${qk(e,t,r)}`}function qk(e,{kind:t},n){let{phase:r,turn:a,summoned:s,spells_played:l,buffs_played:c,sides:d}=e.field,u=d[e.you??0];return!e.legal_moves.length||!["main","response"].includes(r)?i("it_is_not_your_turn"):n==="buff"?i("it_is_used_by_itself"):n==="spell"?i("it_has_nothing_to_act"):r==="response"?i("only_a_face_down_spell"):n==="mei"?i("nobody_attacks_in_their_first_turn"):t==="mei"?s?i("you_have_summoned"):i("your_three_mei_slots_are_full"):t!=="buff"?l<Nf?i("both_your_spell_slots_are_full"):i("you_have_played_two_spells"):a<=Fk&&c?i("your_first_turn_allows_only"):u?.mei.some(Boolean)?i("each_of_your_mei"):i("it_needs_a_mei")}var qf=(e,t)=>t.isTarget(e)?"target":t.isSource(e)?"source":"";function Rd({table:e,seat:t,far:n,set:r,picking:a,live:s}){let l=e.field.sides[t],{attack:c}=e.field,d=e.score.life[t]??0;if(!l)return null;let u=_=>[...l[_].entries()].map(([p,m])=>{let h=`${t} ${_} ${p}`,f=vn(r,m?.card),v=_==="mei"&&c&&p===(t===c.seat?c.slot:c.target);return o("button",{type:"button",class:`slot ${_}${p} ${qf(h,a)} ${v?"fighting":""}`,disabled:!f&&!a.isTarget(h),"aria-pressed":a.picked===h,onClick:()=>a.pick(h),children:[o("span",{class:m?"unseen":"empty",children:[i("name_of_a_slot",{zone:_,number:p+1})," "]}),f&&o(ko,{card:f,now:_==="mei"?l.mei[p]??void 0:void 0,down:m?.face==="down"}),m&&!f&&o("span",{class:"back",role:"img","aria-label":i("a_face_down_card")})]},h)});return o("section",{class:n?"half far":"half","aria-label":i("side_of_the_field",{far:!!n,name:Be(e,t)}),children:[o("div",{class:"vitals",children:[o(Ai,{table:e,seat:t,live:s,children:[o("span",{class:"tag",children:i("cards_in_hand",{hand_size:l.hand_size})}),o("span",{class:"tag",children:i("cards_in_deck",{deck_size:l.deck_size})})]}),o("div",{class:"life",children:[o("strong",{children:[d," ",o("small",{children:i("life")})]}),o("progress",{value:d,max:Math.max(2e3,d),"aria-hidden":"true"})]}),o(qo,{label:i("cards_in_graveyard",{length:l.graveyard.length}),title:i("graveyard_of",{name:Be(e,t)}),children:o("ul",{children:[...l.graveyard.entries()].map(([_,p])=>{let m=vn(r,p);return o("li",{children:[o("strong",{children:yt(r,p)})," ",m&&(m.text||sr(m))]},_)})})})]}),o("div",{class:"slots",children:["mei","buff","spell"].map(u)})]})}function Pd({cards:e,set:t,picking:n,label:r}){return o("fieldset",{class:"mei-hand",children:[o("legend",{class:"unseen",children:r}),[...e.entries()].map(([a,s])=>{let[l,c]=[vn(t,s),`hand ${s}`],d=n.picked===c;return o("button",{type:"button",class:qf(c,n),"aria-pressed":d,onClick:()=>n.pick(c),children:l&&o(ko,{card:l})},a)})]})}function Bf({table:e,events:t,set:n,open:r,move:a}){let[s,l]=O(),c=s?.version===e.version?s:void 0,{field:d,version:u}=e,_=e.you??0,p=Lf(e,n),m=p.filter(({from:z,verb:T})=>z===c?.spot&&(c?.verb??T)===T),h=[...new Set(m.map(({verb:z})=>z))],f=h.length===1?m:[],v={picked:c?.spot,isSource:z=>p.some(({from:T})=>T===z),isTarget:z=>f.some(({at:T})=>T===z),pick(z){let T=f.find(({at:R})=>R===z);T?a?.(T.move):l(z===c?.spot?void 0:{spot:z,version:u})}},y=z=>r?.[z]??e,[w,S="",C]=c?.spot.split(" ")??[],x=y(Number(w)).field.sides[Number(w)]?.[S][Number(C)],I=vn(n,w==="hand"?S:x?.card),W=!!a&&(w==="hand"||Number(w)===e.you),K=r?.[1-_]?.hand;return o("section",{class:"board mei","aria-label":i("the_duel"),children:[K&&o(Pd,{cards:K.cards,set:n,picking:v,label:i("hand_of",{name:Be(e,1-_)})}),o(Rd,{table:y(1-_),seat:1-_,far:!0,set:n,picking:v,live:!!a}),o(Ni,{table:e,events:t,live:!!a,children:zi(t,e.you)}),o(Rd,{table:y(_),seat:_,set:n,picking:v,live:!!a}),o("div",{class:d.phase==="response"&&p.length?"decide alarm":"decide",children:[o(Ri,{urgent:p.length>0,children:I?`${yt(n,I.id)}: ${Ff(e,I,S==="mei"?x:void 0,w==="hand"?w:S,W,m)}`:a&&e.status==="playing"&&Df(e,n)}),o("div",{class:"choices",children:[a&&h.map(z=>o(Bk,{choices:zf(m.filter(T=>T.verb===z)),move:a,aim:c&&h.length>1?()=>l({...c,verb:z}):void 0},z)),c&&p.length>0&&o("button",{type:"button",class:"quiet",onClick:()=>l(void 0),children:i("back")})]})]}),e.hand&&o(Pd,{cards:e.hand.cards,set:n,picking:v,label:i("hand")})]})}function Bk({choices:e,move:t,aim:n}){let[r]=e;return e.length===1||n?o("button",{type:"button",class:"primary",onClick:e.length===1?()=>t(r.move):n,children:o("span",{children:[r.verb,e.length>1?"\u2026":!n&&r.target&&`: ${r.target}`]})}):r.at?o("strong",{class:"prompt urgent",children:i("pick_a_target",{verb:r.verb})}):o("form",{class:"row spread",onSubmit:a=>{a.preventDefault(),t((e[Number(new FormData(a.currentTarget).get("target"))]??r).move)},children:[o("button",{type:"submit",class:"primary",children:r.verb}),o("select",{name:"target","aria-label":i("a_card_in_your_graveyard"),children:[...e.entries()].map(([a,{target:s}])=>o("option",{value:a,children:s},a))})]})}function qi(e){let t=e?.game==="mei"?e.options.card_set:void 0,{value:n,error:r}=P(async()=>t?Ke(t):void 0,[t]);return{value:n,error:r,ready:!t||!!n}}function Bi({table:e,set:t,open:n,...r}){return e.game==="mediatore"?o(Mf,{table:e,open:n,...r}):t?o(Bf,{table:e,set:t,open:n,...r}):null}var Id={Relaxed:1.6,Normal:1,Quick:.25},ji=oe("mazzo.pace","Normal"),jk=60,Uk=4e3,Hk={trick_won:1400,battle_fought:2200,throws_shown:1200,monte_shown:1500,spell_cast:1200,spell_activated:1200,deal_thrown_in:2500,deal_scored:5e3,pause_asked:0,pause_withdrawn:0,player_ready:0,player_seated:0},Md=e=>Id[ji.get()]*Math.max(0,...e.map(({type:t,cause:n})=>n?.by==="clock"?Uk:Hk[t]??(n?600:0))),Od=class{constructor(t,n,r){this.id=t;this.invite=n;this.show=r}id;invite;show;shown;newest;wake=()=>{};hurried=!1;get heard(){return(this.newest??this.shown)?.table.version??0}async start(){this.shown={table:await ea(this.id,this.invite),events:[]},this.show(this.shown)}async follow(t,n){let r={after:this.heard,invite:this.invite,text:!0,signal:t,onConnection:n};for await(let a of we.follow(this.id,r))a.table.version>this.heard&&(this.newest=Fr(a)),this.wake()}hurryTo(t){this.hurried||=t>(this.shown?.table.version??0),this.wake()}async run(t){t.addEventListener("abort",()=>this.wake());for(let n=0;this.shown&&!t.aborted;){let r=this.shown.table.version,a=this.hurried||document.hidden?0:n-Date.now();if(!this.newest||this.heard<=r||a>0){await new Promise(u=>{this.wake=u,a>0&&setTimeout(u,a)});continue}let{events:s}=this.newest,l=s[0]?.version===r+1&&s.filter(({cause:u})=>u).length===1,c=this.heard-r>jk||document.hidden?void 0:1,d=l?this.newest:await ar(this.id,this.invite,{after:r,limit:c}).catch(Wk);d&&(this.hurried=!1,n=Date.now()+Md(d.events),this.shown=d,this.show(d))}}};async function Wk(e){if(e instanceof dn)throw e;return await Fn(1e3),null}function jf(e,t){let[n,r]=O(),[a,s]=O(!0),[l,c]=O(),[d,u]=O(0),_=Se(null);return G(()=>{let p=new AbortController,m=new Od(e,t,h=>p.signal.aborted||r(h));return _.current=m,m.start().then(()=>Promise.all([m.run(p.signal),m.follow(p.signal,s).catch(sc)])).catch(h=>{if(p.signal.aborted)return;ee(h,"unknown_version")||h instanceof Nr?u(v=>v+1):c(h)}),()=>p.abort()},[e,t,d]),{shown:n,online:a,error:l,restarts:d,hurryTo:p=>_.current?.hurryTo(p)}}var Uf=[{stroke:"#b3261e"},{stroke:"#1d4f9c","stroke-dasharray":"7 3"},{stroke:"#256b2d","stroke-dasharray":"2 3"},{stroke:"#8a5a00","stroke-dasharray":"9 3 2 3"}],[Ld,Hf,Wf,Gf]=[42,250,10,110];function Gk(e,t){let n=l=>t.find(c=>c.type==="life_changed"&&c.data.seat===l),r=(l,c=n(l))=>c?.type==="life_changed"?c.data.life-c.data.change:e.game==="mei"?e.score.life[l]??0:0,a=e.seats.map((l,c)=>r(c)),s=[{version:1,figures:a}];for(let l of t){if(l.type==="life_changed")a=a.with(l.data.seat,l.data.life);else if((l.type==="round_settled"||l.type==="forfeit_settled")&&e.game!=="mei")a=a.map((c,d)=>c+(l.data.stakes[d]??0));else continue;s.push({version:l.version,figures:a})}return[...s,{version:t.length,figures:a}]}function Kf({table:e,events:t,at:n}){let r=Jt(()=>Gk(e,t),[e,t]),a=r.flatMap(({figures:p})=>p),[s,l]=[Math.min(0,...a),Math.max(1,...a)],c=p=>Ld+Hf*p/t.length,d=p=>Wf+Gf*(l-p)/(l-s),u=e.game==="mei"?i("life_points"):i("stakes"),_=r.findLast(({version:p})=>p<=n)?.figures??[];return o("section",{class:"panel",children:[o("h2",{children:u}),o("svg",{class:"chart",viewBox:"0 0 300 130",role:"img","aria-label":i("title_over_the_game",{title:u}),children:[[...new Set([s,0,l])].map(p=>o("g",{children:[o("path",{d:`M${Ld} ${d(p)}h${Hf}`,stroke:"#d9cdb4"}),o("text",{x:Ld-5,y:d(p)+4,"text-anchor":"end","font-size":"11",children:p})]},p)),o("path",{d:`M${c(n)} ${Wf-6}v${Gf+12}`,stroke:"#2b2118"}),[...e.seats.keys()].map(p=>o("polyline",{points:r.map(({version:m,figures:h})=>`${c(m)},${d(h[p]??0)}`).join(" "),fill:"none","stroke-width":"2",...Uf[p]},p))]}),o("ul",{class:"legend",children:[...e.seats.keys()].map(p=>o("li",{children:[o("svg",{width:"26",height:"8","aria-hidden":"true",children:o("path",{d:"M0 4h26","stroke-width":"2.500",...Uf[p]})})," ",Ci(e,p),": ",_[p]]},p))})]})}function Vf(e){let{id:t,invite:n}=e,{value:r,error:a}=P(async()=>{let s=await vo({kind:"table",id:t},n);if(!s.file.events?.length)throw new Error(i("the_server_gives_no_record"));return{table:await ea(t,n),checked:s}},[t,n]);return r?.table.round===0?o(_e,{error:new Error(i("no_card_was_dealt"))}):r?o(Kk,{...e,...r}):o(_e,{error:a})}function Kk({id:e,invite:t,query:n,table:r,checked:a}){let s=a.file.events,l=Jt(()=>{let F=s.flatMap(({version:ve},la)=>s[la+1]?.cause||!s[la+1]?[ve]:[]),le=s.find(({type:ve})=>ve==="round_started")?.version??s.length;return F.filter(ve=>ve>=le)},[s]),c=F=>Math.max(0,l.findIndex(le=>le>=Math.min(F,s.length))),d=Jt(()=>s.filter(F=>F.type==="round_started"),[s]),u=Jt(()=>s.flatMap(({type:F,version:le})=>F==="deal_scored"&&d.findLast(ve=>ve.version<le)?.data.round||[]),[s]),_=F=>d.find(({data:le})=>le.round===Number(F))?.version,p=()=>c(_(n.get("round"))??Number(n.get("at"))),m=()=>[...r.seats.keys()].map(String).find(F=>F===n.get("seat"))??"all",[h,f]=O(p),[v,y]=O(m),[w,S]=O(!1);G(()=>{f(p()),y(m())},[n]);let C=l[h]??s.length,x=F=>[`replays/${e}`,{at:F,seat:v}],I=qi(r),W=Vk(C),K=v==="all"?[...r.seats.keys()]:[Number(v)],{value:z,error:T}=P(()=>Promise.all(K.map(F=>ea(e,t,{at:W,seat:F}))),[W,v]),R=z?.[z.length>1?r.you??0:0],H=Mi({id:e,invite:t,seats:K},R?.version??0);if(G(()=>{if(R?.version!==C||(Ut(...x(C)),!w))return;if(h===l.length-1)return S(!1);let F=setTimeout(()=>f(h+1),Math.max(250,Md(s.slice(l[h-1]??C,C))));return()=>clearTimeout(F)},[w,R,C]),!R||!I.ready)return o(_e,{error:T??I.error});let re=(F,le,ve)=>o("button",{type:"button",class:"repeats","aria-label":F,onClick:()=>f(Math.max(0,Math.min(ve,l.length-1))),children:le});return o("div",{class:"table-page replay","data-version":R.version,children:[o("div",{class:"bar",children:[o(_s,{}),o("div",{class:"heading",children:[o(U,{children:i("game_replay",{game:J[r.game]})}),R.game==="mediatore"&&o("small",{children:li(R)})]})]}),o("section",{class:"panel controls","aria-label":i("replay_controls"),children:[o("div",{class:"row",children:[re(i("first_move"),"|\u2039",0),re(i("previous_move"),"\u2039",h-1),o("button",{type:"button",class:"primary",onClick:()=>S(!w),children:w?i("pause"):i("play")}),re(i("next_move"),"\u203A",h+1),re(i("last_move"),"\u203A|",l.length)]}),o(L,{label:i("move_step_of_length",{step:h,length:l.length-1}),children:o("input",{type:"range",max:l.length-1,value:h,onInput:F=>f(F.currentTarget.valueAsNumber)})}),d.length>1&&o(L,{label:i("round"),children:o("select",{value:d.findLast(({version:F})=>F<=C)?.data.round,onChange:F=>f(c(_(F.currentTarget.value)??0)),children:d.map(({data:F})=>o("option",{value:F.round,children:u.includes(F.round)?i("round_and_deal",{round:F.round,deal:u.indexOf(F.round)+1}):i("round_without_a_deal",{round:F.round})},F.round))})}),o(L,{label:i("seen_by"),children:o("select",{value:v,onChange:F=>y(F.currentTarget.value),children:[o("option",{value:"all",children:i("all_hands")}),[...r.seats.keys()].map(F=>o("option",{value:F,children:Ci(r,F)},F))]})})]}),o(B,{error:T}),o("div",{class:"table-layout",children:[o("div",{children:[o(Bi,{table:{...R,legal_moves:[]},events:H.events,set:I.value,open:z&&z.length>1?z:void 0}),o(vh,{id:e,check:a,invite:t})]}),o("div",{class:"side",children:[o(Kf,{table:r,events:s,at:R.version}),R.game==="mediatore"&&o(Ii,{table:R,invite:t}),o(Di,{...H,linkTo:F=>M(...x(F))}),o("section",{class:"panel","aria-label":i("share"),children:[o(ke,{label:i("link_to_this_move"),text:Ht(`replays/${e}`,{at:C,seat:v,invite:r.invite??t})}),r.visibility==="private"&&o("p",{class:"soft",children:r.invite??t?i("link_with_an_invite"):i("link_without_an_invite")})]})]})]})]})}function Vk(e){let[t,n]=O(e);return G(()=>{let r=setTimeout(()=>n(e),60);return()=>clearTimeout(r)},[e]),t}function Yf({query:e}){let[t,n]=[e.get("game")==="mei"?"mei":"mediatore",e.get("rated")==="true"],r=(m,h)=>location.replace(M("find",{game:m,rated:String(h)})),a=P(()=>Ke("starter"),[]).value,{pools:s,mine:l,error:c,reload:d}=nr(),u=m=>s?.filter(h=>h.game===m);async function _(m){await Fe(m);let h=!!m("rated"),f=m("pool")?JSON.parse(m("pool")):{game:t,rated:h,sealed:h};location.assign(await Zr(f,m("deck")||void 0))}async function p(m){let h=await po(m);h&&ie(`tables/${h}`),d()}return o("form",{class:"panel narrow",onSubmit:Z(_),children:[o(U,{children:i("find_players")}),l?.map(m=>o("p",{class:"notices",children:[i("you_are_looking",{game:J[m.game]})," ",o("button",{type:"button",onClick:()=>A(()=>p(m.id)),children:i("stop_that_search")})]},m.id)),o("div",{class:"fields",children:[o(qe,{}),o(L,{label:i("game"),children:o("select",{value:t,onChange:m=>r(m.currentTarget.value,n),children:Object.entries(J).map(([m,h])=>o("option",{value:m,children:i("game_with_seekers",{title:h,count:or(u(m))})},m))})}),t==="mei"&&a&&o(fi,{set:a})]}),o("label",{class:"check",children:[o("input",{type:"checkbox",name:"rated",defaultChecked:n,onChange:m=>r(t,m.currentTarget.checked)})," ",i("rated_the")]}),o("p",{class:"soft",children:[i("terms_of_a_seek",{game:t})," ",n&&i("rated_games_are_sealed")]}),o("p",{children:o("button",{type:"submit",class:"primary",disabled:t==="mei"&&!a,children:i("find_a_game")})}),o("h2",{children:i("waiting_now")}),o(B,{error:c}),u(t)?.length===0&&o("p",{class:"soft",children:i("nobody_else_is_waiting_for_game",{game:J[t]})}),o("ul",{class:"list",children:u(t)?.map(m=>o("li",{class:"row spread",children:[o("span",{children:[o("strong",{children:i("count_waiting",{count:m.waiting})}),o("small",{children:_o(m)})]}),o("button",{type:"submit",name:"pool",value:JSON.stringify(Kt(m)),"aria-label":i("join_with_terms",{terms:_o(m)}),children:i("join")})]},JSON.stringify(Kt(m))))})]})}var zd=oe("mazzo.sound",!1),Ui=oe("mazzo.notifications",!1);function Zf(){let e=new AudioContext,[t,n]=[new OscillatorNode(e,{frequency:880}),new GainNode(e,{gain:.2})];n.gain.exponentialRampToValueAtTime(.001,.4),t.connect(n).connect(e.destination),t.start(),setTimeout(()=>e.close(),1e3)}function Yk(e){try{let t=new Notification(e,{icon:"static/icon.svg"});return t.onclick=()=>focus(),t}catch{}}function Hi(e,t){G(()=>{if(!e||document.hasFocus())return;zd.get()&&Zf();let n=Ui.get()?Yk(t):void 0;return()=>n?.close()},[e])}function _r(){let[e,t]=[zd.use(),Ui.use()];function n(){zd.set(!e),e||Zf()}async function r(){let a=t||await Notification.requestPermission()==="granted";if(Ui.set(a&&!t),!a)throw new Error(i("this_browser_blocks_notifications_from_mazzo"))}return o("fieldset",{class:"alerts",children:[o("legend",{children:i("if_it_is_my_turn")}),o("label",{class:"check",children:[o("input",{type:"checkbox",checked:e,onChange:n})," ",i("play_a_sound")]}),"Notification"in window&&o("label",{class:"check",children:[o("input",{type:"checkbox",checked:t,onChange:({currentTarget:a})=>A(r).then(()=>a.checked=Ui.get())})," ",i("show_a_notification")]})]})}var Zk=15e3,Wi=oe("mazzo.interrupted-seek","",{storage:"sessionStorage"}),Nd=(e,t)=>A(async()=>{let n=await po(e);n?location.replace(M(`tables/${n}`)):await t()}),Qf=(e,t)=>Nd(e.id,async()=>location.replace(await Zr(Kt(e),t)));function Qk(e,t){let[n,r]=O({});return G(()=>{let a=new AbortController,[s,l]=[!0,0];async function c(){for(;s&&!a.signal.aborted;)try{let _=await Zm(e,l);if(a.signal.aborted)return;if([s,l]=[_.status==="waiting"&&Wi.get()!==e,5],_.table)return location.replace(M(`tables/${_.table}`));Wi.get()===e&&await Qf(_,t).then(()=>Wi.set("")),r({seek:_})}catch(_){if(!(_ instanceof ce))return r({error:_});r(({seek:p})=>({seek:p,offline:!0})),l=0,await Fn(1e3)}}async function d(){a.abort(),s&&!navigator.onLine&&ps(i("seek_not_cancelled",{seconds:Yr}));let _=s&&await po(e).catch(()=>{});_&&location.assign(M(`tables/${_}`))}function u(){s&&Wi.set(e),addEventListener("pageshow",()=>location.reload()),d()}return addEventListener("pagehide",u,{signal:a.signal}),addEventListener("offline",()=>r(({seek:_})=>({seek:_,offline:!0})),{signal:a.signal}),c(),()=>{d()}},[e]),n}function Jf({id:e,deck:t}){let{seek:n,error:r,offline:a}=Qk(e,t),{pools:s}=nr(),[l,c]=O(!1);if(G(()=>{let v=setTimeout(()=>c(!0),Zk);return()=>clearTimeout(v)},[]),!n)return o(_e,{error:r});let{game:d,status:u}=n,_=d==="mei"?2:4,p=Math.min(_-1,1+or(s?.filter(v=>cd(v,n)))),m=u!=="waiting"?i("the_search_has_ended"):a?i("no_connection"):i("looking_for_players");function h(){return u==="expired"?i("this_page_lost_touch"):u!=="waiting"?i("it_was_cancelled"):a?i("offline_while_seeking",{seconds:Yr}):i("seekers_waiting",{count:p,seats:_})}let f=()=>location.replace(M("find",{game:d,rated:String(n.rated)}));return o("section",{class:"panel narrow",children:[o(U,{children:m}),o("p",{children:[o("strong",{children:[J[d],"."]})," ",_o(n),"."]}),o("p",{role:"status",children:h()}),n.sealed&&u==="waiting"&&o("p",{class:"notices",children:i("be_ready_when_matched")}),l&&u==="waiting"&&!a&&o("p",{children:i("it_is_quiet_just_now")}),o("div",{class:"row",children:[u!=="waiting"&&o("button",{type:"button",class:"primary",onClick:()=>Qf(n,t),children:i("look_again")}),l&&!a&&o("button",{type:"button",class:u==="waiting"?"primary":"",onClick:()=>Nd(e,()=>di(d,t)),children:i("play_bots_instead")}),o("button",{type:"button",onClick:()=>Nd(e,f),children:u==="waiting"?i("cancel"):i("change_the_search")})]}),u==="waiting"&&o(_r,{})]})}var Dd=({of:e,children:t})=>o("ul",{class:"catalogue",children:[t,e.map(n=>o("li",{children:o(ko,{card:n})},n.id))]});function Jk(e){let t=new Map;for(let[n,r]of Object.entries(e)){let[a,s="",...l]=n.split("."),c=a==="cards"?s:"",d=(c?l:[a,s,...l]).findLast(p=>/^[a-z]/.test(p??"")),u=["body","header","do","cards",void 0].includes(d)||n.startsWith("row ")?"":` (${d})`,_=r.map(p=>/`\.$/.test(p)?p:p+u);t.set(c,[...t.get(c)??[],..._])}return t}function Xf({file:e,sheet:t,children:n}){let r=Jk(t.errors),a=Object.values(t.errors).flat().length+(t.more_errors??0),s=l=>l?.map(c=>o("p",{children:c},c));return o(k,{children:[o("section",{class:"panel",children:[o(U,{children:$(t.name||e)}),o("p",{role:"status",children:[a?i("faults_in_a_sheet",{file:$(e),count:a,more:!!t.more_errors}):i("sheet_without_faults",{count:t.cards.length,notes:!!t.notices?.length})," ",i("nothing_is_saved_yet")]}),r.has("")&&o("div",{class:"trouble",children:s(r.get(""))}),o(yi,{of:t.notices}),n]}),o(Dd,{of:t.cards,children:[...r].map(([l,c])=>l&&o("li",{class:"trouble faulty",children:[o("strong",{children:l}),s(c)]},l))})]})}function eg({id:e}){let{value:t,error:n}=P(()=>Ke(e),[e]);return t?o(k,{children:[o("section",{class:"panel",children:[o(U,{children:$(t.name)}),o("form",{class:"row end",onSubmit:Z(r=>Fe(r).then(()=>gi(t.id))),children:[o("a",{class:"button primary",href:M("decks",{set:t.id}),children:i("build_a_deck")}),o("a",{class:"button",href:M("new",{set:t.id}),children:i("duel_a_friend")}),t.decks.length>0&&o(k,{children:[o(qe,{}),o("button",{type:"submit",children:i("duel_a_bot")})]}),o("button",{type:"button",onClick:()=>A(()=>st(`v1/card-sets/${t.id}?format=xlsx`)),children:i("download")})]}),o(ke,{label:i("link_to_share"),text:Ht(`sets/${t.id}`)})]}),o(Dd,{of:t.cards})]}):o(_e,{error:n})}var Xk={"name, kind":i("every_card_has_both"),"attack, defense":i("for_a_mei"),"effect1, effect2, effect3":i("for_a_spell_or_trap"),continuous:i("yes_for_a_spell"),"deck rush: Its name":i("a_ready_made_deck")},e0={"damage 200, heal 200, draw 1":i("life_points_and_cards"),"modify own 200 0":i("a_meis_attack_and_defense"),"destroy mei":i("an_opposing_card"),"bounce opponent":i("a_mei_goes_back"),"revive, recover":i("from_your_graveyard_a_mei"),"negate attack":i("ends_the_attack_on_you"),"aura own 100 0":i("changes_every_mei_of_that_side"),"upkeep heal 50":i("as_each_of_your_turns_starts")},tg=({of:e})=>o("dl",{children:Object.entries(e).map(([t,n])=>o(k,{children:[o("dt",{children:t}),o("dd",{children:n})]},t))}),Fd=()=>o(qo,{label:i("how_to_write_a_card"),children:[o("h3",{children:i("columns")}),o(tg,{of:Xk}),o("p",{children:i("rows_above_the_header")}),o("h3",{children:i("effects")}),o(tg,{of:e0})]});var t0=2**20;async function n0(e){if(e.size>t0)throw new Error(i("that_file_is_over_1_mb"));let t=await e.arrayBuffer(),n={params:{query:{name:[...e.name.replace(/\.\w+$/,"")].slice(0,80).join("")||i("untitled")}},headers:{"Content-Type":/\.json$/i.test(e.name)?"application/json":"text/csv"},body:{},bodySerializer:()=>t},r=await g(b.POST("/v1/card-sheets",n)).catch(a=>{if(!ee(a,"invalid_request","malformed_request"))throw a;let s=[a.problem.reason==="body_not_text"?i("file_not_text",{why:a.problem.values?.why}):a.problem.detail];return{id:null,name:"",cards:[],errors:a.problem.errors??{body:s}}});return{file:e.name,request:n,sheet:r}}function og(){let[e,t]=O(),{value:n,error:r,reload:a}=P(()=>Promise.all([Ke("starter"),md()]),[]),s=n?.[1].filter(({id:_})=>_!==n[0].id);function l({currentTarget:_}){let p=_.files?.[0];p&&A(()=>n0(p).then(t)).then(()=>_.value="")}async function c(){let{id:_}=await g(b.POST("/v1/card-sets",e?.request));return ie(`sets/${_}`),i("the_set_is_saved")}async function d({id:_,name:p}){let m=i("name_leaves_your_list",{name:$(p)});if(await D(i("remove_this_set"),m,i("remove_it")))return await g(b.DELETE("/v1/card-sets/{card_set}",{params:{path:{card_set:_}}})),a(),i("removed")}let u=(_,p)=>o("button",{type:"button",onClick:()=>A(()=>st(`v1/card-sets/${_}?format=xlsx`)),children:p});return o(k,{children:[o("div",{class:"columns",hidden:!!e,children:[o("section",{class:"panel",children:[o(U,{children:i("design_a_card_set")}),o("p",{children:i("write_one_card_on_each")}),o("div",{class:"row",children:[u("template",i("download_a_template")),u("starter",i("download_the_starter_set"))]}),o(ng,{label:i("your_sheet"),choose:l}),o(Fd,{})]}),o("section",{class:"panel",children:[o("h2",{children:i("my_sets")}),o(B,{error:r}),s?.length===0&&o("p",{class:"soft",children:i("none_yet")}),o("ul",{class:"list",children:s?.map(_=>o("li",{class:"row spread",children:[o("a",{href:M(`sets/${_.id}`),children:[$(_.name)," ",o("small",{class:"set-id",children:_.id.slice(0,6)})]}),o("button",{type:"button","aria-label":i("remove_name",{name:_.name}),onClick:()=>A(()=>d(_)),children:i("remove")})]},_.id))})]})]}),e&&o(Xf,{...e,children:[o(ng,{label:i("choose_it_again_or_another"),choose:l}),o("div",{class:"row",children:[e.sheet.id&&o("button",{type:"button",class:"primary",onClick:()=>A(c),children:i("save_this_set")}),o("button",{type:"button",onClick:()=>t(void 0),children:i("cancel")}),o(Fd,{})]})]})]})}var ng=({label:e,choose:t})=>o("div",{class:"row end",children:o(L,{label:e,children:o("input",{type:"file",accept:".xlsx,.ods,.csv,.tsv,.txt,.json",onChange:t})})});var rg=200;async function o0({id:e,version:t,you:n}){for(let r=t;r>0;r-=rg){let a=Math.max(0,r-rg),{events:s}=await ar(e,void 0,{after:a,limit:r-a}),c=s.filter(d=>d.type==="player_seated"||d.type==="player_ready").findLast(({type:d,data:u})=>u.seat===n&&(d==="player_seated"||u.entropy||u.entropy_hash));if(c)return c.data.entropy_hash}}async function ag(e,t){let n=await o0(e);if(!n)return"none";let r=new Mo(we.url,Dn).device(t),a=r.journal("table",e.id);e.creator==="matchmaker"&&await zn(r,a,{hash:n});let s=await a.reveals.get(n);return s?s.decision===e.decision?void 0:"spent":[...(await a.offers.values()).map(({secret:c})=>c),...await a.secrets.values()].some(c=>c&&fe(c)===n)?void 0:"elsewhere"}function sg(e){let t=e?.sealed&&e.field.phase==="ready"&&e.decision;async function n(){let s=e&&t?await ag(e,E.get()?.id??"").catch(()=>{}):void 0;return{decision:t,why:s}}let{value:r}=P(n,[t,Ft.use()]),a=r?.decision===t;return{known:!t||a,why:a?r?.why:void 0}}var ig=({why:e})=>o("p",{class:"notices no-secret",role:"status",children:i("ready_will_not_seal",{why:e})});var lg=2e4;function r0(e){if(e.game!=="mediatore"||!e.round)return 0;let t=!["ready","cut","bid"].includes(e.field.phase);return(e.options.deals??0)-e.score.deals-Number(t)}function cg({table:e}){if(ft(e))return o("p",{children:i("leaving_before_a_matched_game")});let t=e.seats.filter((a,s)=>s!==e.you&&(e.substitutes||!a?.left)).length,n=(e.forfeit??0)*r0(e)*t,r=o("strong",{children:o(dd,{table:e,count:n})});return o(k,{children:[o("p",{children:e.substitutes?i("leaving_with_substitutes"):i("it_ends_the_game_for_everybody")}),n>0&&o("p",{children:e.substitutes?X("forfeit_unless_replaced",{amount:r}):e.field.phase==="bid"?X("you_pay_a_forfeit",{amount:r}):X("you_pay_a_forfeit_of_amount",{amount:r})}),e.forfeit&&e.round>0&&o("p",{children:i("leaver_cannot_win",{substitutes:e.substitutes})})]})}function dg({table:e}){let t=e.legal_moves.some(({type:l})=>l==="ready"),n=ia(t?e.deadline:null),r=ft(e)?lg:Math.min(lg,500*(e.turn_seconds??0)),a=n!==void 0&&n<r,s=i("last_call");return Hi(a?e.decision:null,s),G(()=>{if(a)return ps(s),_n},[a]),null}function ug({table:e,invite:t}){let n=e.you!==null,r=E.use()?.id,a=!n&&[...e.seats,...e.replaced].some(d=>d?.player===r),s=e.invite??t;async function l(d){await Fe(d),await Le(e.id,{forfeit:e.forfeit},t)}let c=gt(e.open_seats.map(d=>e.seats[d]));return o("section",{class:"panel offer",children:[o("h2",{children:i("a_seat_is_open")}),o("p",{children:X("waiting_for_a_substitute_until",{names:c,time:o(dr,{deadline:e.deadline??""})})}),n&&e.forfeit&&e.round>0&&o("p",{children:i("why_to_stay")}),a&&e.forfeit&&e.round>0&&o("p",{children:i("sit_down_again")}),!n&&!a&&o(k,{children:[o(rr,{table:e}),o("p",{children:i("you_owe_nothing")})]}),!n&&o("form",{class:"row end",onSubmit:Z(l),children:[o(qe,{}),o("button",{type:"submit",class:"primary",children:i("sit_down")})]}),n&&!e.book&&o("button",{type:"button",class:"primary",onClick:()=>A(()=>Le(e.id,{seat:e.open_seats[0],bot:"strong"})),children:i("seat_a_bot")}),n&&!e.hidden&&(e.visibility==="public"||s)&&o(ke,{label:i("invite_link"),text:Ht(`tables/${e.id}`,{invite:s})})]})}var _g=({id:e})=>({path:{table:e}});async function pg(e){await g(b.DELETE("/v1/tables/{table}/pause",{params:_g(e)}))}async function a0(e){let t=gt(e.pause_asked_by.map(r=>e.seats[r])),n=i("about_a_pause",{others:t,count:e.pause_asked_by.length});await D(i("pause_the_table"),n,i("ask_for_a_pause"))&&await g(b.PUT("/v1/tables/{table}/pause",{params:_g(e)}))}function qd({table:e,small:t}){if(!e.turn_seconds||e.paused||e.seats.some(a=>a?.left)||!!t!=e.pause_asked_by.length>0)return null;let n=e.pause_asked_by.includes(e.you??-1),r=n?i("stop_asking_for_a_pause"):i("pause");return o("button",{type:"button",class:t?"primary":"quiet",title:r,"aria-label":r,onClick:()=>A(()=>(n?pg:a0)(e)),children:t?o("svg",{width:"10",height:"12","aria-hidden":"true",children:o("path",{d:"M2 0v12M8 0v12",stroke:"currentColor","stroke-width":"3"})}):r})}var mg=({table:e})=>o("section",{class:"panel offer row spread",children:[o("div",{children:[o("h2",{children:i("paused")}),i("about_being_paused")]}),e.you!==null&&o("button",{type:"button",class:"primary",onClick:()=>A(()=>pg(e)),children:i("resume")})]});var[s0,hg]=[700,30];function fg({table:e,invite:t}){let[n,r]=O(0);async function a(){let c=await g(b.GET("/v1/tables/{table}/ratings",{params:un(e.id,t)}));return!c.ratings.length&&!c.taken_out&&n<hg&&setTimeout(()=>r(n+1),s0),c}let{ratings:s,taken_out:l}=P(a,[e.id,n]).value??{};return l?o("p",{class:"soft",children:i("taken_out_of_the_ratings")}):s?.length?o(k,{children:[o("h3",{children:i("ratings")}),o("ul",{class:"totals",children:s.map((c,d)=>o("li",{children:[o("a",{href:M(`players/${c.player}`),children:Be(e,d)}),o(cr,{...c}),o("span",{children:jt(c.change)})]},c.player))}),s.some(({provisional:c})=>c)&&o("p",{class:"soft",children:i("about_the_question_mark")})]}):n===hg?o("p",{class:"soft",children:i("this_game_has_changed_no_rating")}):null}var i0=4e3;function l0(e){if(ft(e))return i("this_game_counts_for_nobody");let t=ho({...e.score,...e});return t.length?t.length===1&&t[0]?.player===E.get()?.id?i("you_win"):i("winners",{names:gt(t),count:t.length}):e.game==="mei"&&e.score.ending?i("a_draw"):i("the_table_closed_with_no_result")}function c0(e,t){let n=t.findLast(({cause:r})=>r)?.cause?.by==="clock";return ft(e)&&n?i("somebody_was_not_there"):Li(t,e.game==="mei"&&e.score.ending?"duel_ended":"table_finished")}var gg=({table:e,events:t})=>o("section",{class:"panel result",children:[o("h2",{children:l0(e)}),o("p",{children:c0(e,t)})]});async function d0(e){let{id:t,game:n,you:r,forfeit:a}=await g(b.POST("/v1/tables/{table}/rematch",{params:{path:{table:e}}})).catch(s=>{throw ee(s,"not_found")?new Error(i("you_have_given_up")):s});n!=="mei"&&r===null&&await Le(t,{forfeit:a}).catch(ae("table_not_playing")),ie(`tables/${t}`)}function Bd({table:e,invite:t}){let{id:n,stake:r,book:a}=e,s=Vt({...e.score,...e}),l=s.some(({player:_})=>_===E.get()?.id),c=()=>g(b.GET("/v1/tables/{table}/rematch",{params:{path:{table:n}}})).catch(ae("not_found")),d=P(async()=>l?c():void 0,[n],i0).value,u=e.round>0;return o("section",{class:"panel outcome","aria-label":i("the_result"),children:[u&&o("ul",{class:"totals",children:s.map(({player:_,display_name:p,total:m})=>o("li",{children:[p,o("strong",{children:r?o(Ge,{amount:m*r.amount,currency:r.currency,sign:!0}):jt(m)})]},_))}),e.rated&&u&&o(fg,{table:e,invite:t}),l&&o(yh,{table:e,invite:t}),d&&o(k,{children:[o("h3",{children:i("the_rematch")}),o(Yt,{tables:[d],empty:""})]}),o("div",{class:"row centre",children:[a&&u&&l&&o("a",{class:"button primary",href:M(`books/${a}`),children:i("settle_up")}),l&&ft(e)&&o("button",{type:"button",class:"primary",onClick:()=>A(()=>Jm(e)),children:i("look_again")}),l&&!ft(e)&&o("button",{type:"button",class:"primary",onClick:()=>A(()=>d0(n)),children:i("rematch")}),u&&o("a",{class:"button",href:M(`replays/${n}`),children:i("replay_and_audit")}),o("a",{class:"button",href:"#/",children:i("back_to_the_lobby")})]})]})}function Gi({table:e,standUp:t}){let n=E.use()?.id,[r,a]=[n===e.creator,{table:e.id}],s=f=>e.invited.find(v=>v.seat===f),l=(ia(e.kept_until)??1)>0,c=!!e.kept_until&&e.you!==null,d=P(async()=>r&&e.book?(await b.GET("/v1/books/{book}",{params:pe({id:e.book})})).data:void 0,[e.book]).value,u=[...e.seats,...e.invited].map(f=>f?.player),_=d?Zt(d).filter(({player:f})=>!u.includes(f)):[];async function p(f,v){await g(b.PUT("/v1/tables/{table}/reserved",{params:{path:a},body:{reserved:e.reserved.with(f,v)}}))}async function m(f,v=""){let y=!!e.seats[f],w=i("about_opening_a_seat",{name:v,taken:y});if(await D(i("open_this_seat"),w,i("open_it"))){if(!y)return p(f,null);await g(b.DELETE("/v1/tables/{table}/seats/{seat}",{params:{path:{...a,seat:String(f)},query:{player:e.seats[f]?.player}}}))}}let h=(f,v)=>o("button",{type:"button",onClick:()=>A(v),children:f});return o(k,{children:[o("ol",{class:"list",children:[...e.seats.entries()].map(([f,v])=>{let y=v??s(f),w=y&&y.player!==n&&(r||!v&&c&&!l);return o("li",{class:"row spread",children:[v?o("strong",{children:v.display_name}):o("span",{class:"soft",children:y?i("kept_for_name",{name:y.display_name}):i("free_seat")}),f===e.you&&t&&o("button",{type:"button",onClick:t,children:i("stand_up")}),w&&h(i("open_the_seat"),()=>m(f,y.display_name)),!y&&r&&!e.book&&!e.rated&&h(i("seat_a_bot"),()=>Le(e.id,{seat:f,bot:"strong"})),!y&&!e.hidden&&_.length>0&&o("select",{"aria-label":i("keep_it_for"),onChange:({currentTarget:S})=>A(()=>p(f,S.value)).then(()=>S.value=""),children:[o("option",{value:"",children:i("keep_it_for")}),_.map(({player:S,display_name:C})=>o("option",{value:S,children:C},S))]})]},f)})}),c&&!r&&l&&e.invited.length>0&&o("p",{class:"soft",children:X("you_can_open_a_kept",{time:o(dr,{deadline:e.kept_until??""})})})]})}function yg({table:e,invite:t,set:n,news:r,leave:a}){let s=E.use()?.id,l=f=>e.invited.find(v=>v.seat===f),c=e.invited.some(({player:f})=>f===s),d=e.seats.some((f,v)=>!f&&!l(v)),u=[`tables/${e.id}`,{invite:e.invite??t}];async function _(f){await Fe(f),await Le(e.id,{deck:f("deck")||void 0,forfeit:e.forfeit},t)}function p(){e.invite&&hs(e.id,e.invite),A(a)}async function m(){if(await D(i("decline_this_seat"),i("it_is_then_open"),i("decline_it")))return await a(),ie(""),i("declined")}async function h(){await D(i("cancel_this_table"),i("it_closes_for_everybody"),i("cancel_the_table"))&&await g(b.DELETE("/v1/tables/{table}",{params:{path:{table:e.id}}}))}return o("section",{class:"panel narrow",children:[o("h2",{children:e.name?$(e.name):i("waiting_for_players")}),o(rr,{table:e}),e.stake&&o("p",{children:ur(e)}),o(er,{}),o(Gi,{table:e,standUp:p}),o("p",{class:"soft",role:"status",children:r}),e.hidden&&o("p",{class:"via",children:i("hidden_so_no_invites")}),o(Pi,{table:e}),e.you===null&&(c||d)&&o("form",{class:"row end",onSubmit:Z(_),children:[o(qe,{}),n&&o(fi,{set:n}),o("button",{type:"submit",class:"primary",children:i("sit_down")}),c&&o("button",{type:"button",onClick:()=>A(m),children:i("decline")})]}),!e.hidden&&(e.visibility==="public"||u[1].invite)&&o(ke,{label:i("invite_link"),text:Ht(...u)}),e.you!==null&&o(_r,{}),s===e.creator&&o("button",{type:"button",onClick:()=>A(h),children:i("cancel_this_table_button")})]})}var u0=({round:e,seats:t,invited:n})=>!e&&[...t,...n].some(r=>r&&r.player===E.get()?.id);function vg({id:e,invite:t}){let{shown:n,online:r,error:a,restarts:s,hurryTo:l}=jf(e,t),c=qi(n?.table),d=Mi({id:e,invite:t,history:s},n?.table.version??0,n?.events),u=ji.use(),[_,p]=O(null),[m,h]=O(null),f=Se(null),v=sg(n?.table),y=n?.table.legal_moves.length&&n.table.decision!==_?n.table.decision:null,w=v.known&&(m??y)===y?y:null,S=J[n?.table.game??""]??"",C=n&&ft(n.table)?i("a_game_is_found"):i("your_turn_at_game",{game:S});if(Hi(w,C),Ef(!!(n?.table.deadline??n?.table.kept_until)),G(()=>{w&&document.activeElement===document.body&&f.current?.querySelector(".prompt")?.focus({preventScroll:!0})},[w]),n&&u0(n.table)&&ee(a,"not_found"))return o(_e,{error:new Error(i("seat_was_opened"))});if(a||!n||!c.ready)return o(_e,{error:a??c.error});let x=w?n.table:{...n.table,legal_moves:[]},I={table:e},W=H=>A(async()=>{h(w);try{l(await Nh(x,H)),p(w)}finally{h(null)}}),K=()=>g(b.DELETE("/v1/tables/{table}/seats/me",{params:{path:I}})).catch(ae("not_seated","table_not_playing")),z=()=>A(async()=>await D(i("leave_this_table"),o(cg,{table:x}),i("leave_the_table"))?K():null),T=x.status==="finished",R=x.you!==null&&x.status==="playing"&&!x.seats[x.you]?.left;return o("div",{class:"table-page","data-decision":w??"",children:[o("div",{class:"bar",children:[o(_s,{}),o("div",{class:"heading",children:[o(U,{tab:w?`\u25B6 ${C}`:S,children:S}),o("small",{children:[x.game==="mediatore"&&x.round>0&&o("span",{children:li(x)}),x.stake&&o("span",{children:X("amount_a_stake",{amount:o(Ge,{...x.stake})})}),x.you===null&&x.status==="playing"&&o("span",{children:i("watching")})]})]}),o("span",{role:"status",class:"connection",children:!r&&o("span",{class:"tag urgent",children:i("reconnecting")})}),R&&o(qd,{table:x,small:!0}),o(Xr,{game:x.game,label:i("rules"),table:x}),R&&o("button",{type:"button",class:"quiet",onClick:z,children:i("leave")})]}),x.status==="waiting"?o(k,{children:[o(yg,{table:x,invite:t,set:c.value,news:d.events.at(-1)?.text,leave:K}),o("div",{class:"narrow",children:o(gc,{table:x,invite:t})})]}):o("div",{class:"table-layout",children:[o("div",{ref:f,children:[x.paused&&o(mg,{table:x}),x.open_seats.length>0&&o(ug,{table:x,invite:t}),o(dg,{table:x}),w&&v.why&&o(ig,{why:v.why}),T&&o(gg,{table:x,events:d.events}),T&&x.game==="mei"&&o(Bd,{table:x,invite:t}),(!T||x.round>0)&&o(Bi,{table:x,events:d.events,set:c.value,move:W}),T&&x.game!=="mei"&&o(Bd,{table:x,invite:t}),T&&x.you!==null&&x.round>0&&o(qn,{}),R&&o("div",{class:"row centre below-the-board",children:o(qd,{table:x})}),!T&&!x.round&&x.creator===E.get()?.id&&o("section",{class:"panel","aria-label":i("seats"),children:o(Gi,{table:x})}),o(er,{}),x.name&&o("p",{class:"via",children:$(x.name)}),x.hidden&&o("p",{class:"via",children:i("this_table_is_hidden")}),o(Pi,{table:x})]}),o("div",{class:"side",children:[x.game==="mediatore"&&(!T||x.round>0)&&o(Ii,{table:x,invite:t}),o(Di,{...d,children:o("select",{"aria-label":i("pace"),value:u,onChange:H=>ji.set(H.currentTarget.value),children:Object.keys(Id).map(H=>o("option",{value:H,children:i("pace_named",{name:H})},H))})}),R&&o("div",{class:"panel",children:o(_r,{})}),o(gc,{table:x,invite:t})]})]})]})}var _0=()=>[...document.querySelectorAll("main form :is(input:not([type]), textarea)")].some(({value:e,defaultValue:t,readOnly:n})=>!n&&e!==t);function bg(){async function e({currentTarget:t}){let n=i("the_page_loads_again");!_0()||await D(i("change_the_language_now"),n,i("change_it"))?Vp(t.value):t.value=Ue}return o("select",{"aria-label":i("language"),onChange:e,children:Kp().map(([t,n])=>o("option",{value:t,lang:t,selected:t===Ue,children:n},t))})}function p0(e){let{page:t,query:n}=e;return t==="sign-in"?o(eh,{query:n}):t==="join"?o(ih,{query:n}):t==="authorize"?o(rh,{query:n}):t==="device"?o(ah,{query:n}):o(sh,{children:o(m0,{...e})})}function m0({page:e,id:t,query:n}){let r=E.use(),a=_m(t);return e==="tables"?o(vg,{id:t,invite:a}):e==="replays"?o(Vf,{id:t,invite:a,query:n}):e==="account"?o(Me,{children:r&&o(oh,{me:r})}):e==="new"?o(Me,{children:o(Gh,{book:n.get("book")??"",set:n.get("set")??""})}):e==="decks"?o(Me,{children:o(Yh,{setId:n.get("set")??"starter",back:n.get("back")})}):e==="games"?o(Me,{children:o(Mh,{query:n})}):e==="find"?t?o(Me,{children:o(Jf,{id:t,deck:n.get("deck")??void 0})}):o(Yf,{query:n}):e==="leaders"?o(Sf,{game:t||"mediatore"}):e==="players"?o(xf,{player:t}):e==="sets"?t?o(eg,{id:t}):o(Me,{children:o(og,{})}):e==="books"&&a&&!r?o(Jr,{id:t,invite:a}):e==="books"?o(Me,{children:t?o(Oh,{id:t,invite:a,view:n.get("view")??""}):o(Ch,{})}):o(Dh,{})}function h0(){let e=Uo(),t=E.use(),n=th(t);Ih(t?.id);let r=Se(null),a=`${e.page}/${e.id}/${e.item}`,s=Se(a);return G(()=>{s.current!==a&&r.current?.focus({preventScroll:!0}),s.current=a},[a]),lm(a),o(k,{children:[o("header",{class:"top",children:[o("a",{class:"brand",href:"#/",children:[o("img",{src:"static/icon.svg",alt:"",width:"28",height:"28"}),"Mazzo"]}),o("nav",{"aria-label":i("main"),children:[o("a",{href:"#/decks",children:i("decks")}),o("a",{href:"#/books",children:i("books")}),o("a",{href:"#/account",children:t?i("account"):i("sign_in")})]})]}),o("main",{ref:r,tabIndex:-1,children:[o(hh,{}),e.page!=="tables"&&o(er,{}),e.page==="operator"?o(kf,{tab:e.id,item:e.item,query:e.query},a):t&&n&&e.page!=="sign-in"&&e.page!=="join"?o(nh,{me:t,deleted:n.deleted}):o(k,{children:[o(Zh,{}),o(p0,{...e},`${a} ${t?.id}`)]})]}),o("footer",{children:o(bg,{})}),o(am,{})]})}addEventListener("click",e=>{e.detail>1&&e.target.closest("a, button:not(.repeats)")&&(e.preventDefault(),e.stopPropagation())},!0);document.documentElement.lang=Ue;nu(o(h0,{}),document.body);
/*! Bundled license information:

@noble/ed25519/index.js:
  (*! noble-ed25519 - MIT License (c) 2019 Paul Miller (paulmillr.com) *)

@noble/hashes/esm/utils.js:
  (*! noble-hashes - MIT License (c) 2022 Paul Miller (paulmillr.com) *)
*/
