vanishing-name = المتلاشية
vanishing-twist = علامتك الرابعة تمحو الأولى.
vanishing-out-of-moves = مرّت مئة حركة ولم يكتمل خط.
vanishing-repeated = تكرر الوضع نفسه ثلاث مرات.
vanishing-going = علامة { $mark } في { square } توشك أن تختفي.
vanishing-gone = اختفت علامة { $mark } من { square }.
vanishing-cell-going = توشك أن تختفي

vanishing-sentence = لكل لاعب ثلاث علامات فقط: الرابعة تمحو أقدمها.
vanishing-title = إكس أو المتلاشية: ثلاث علامات فقط لكل لاعب
vanishing-description = لعبة «إكس أو» تمحو فيها علامتك الرابعة أقدم علاماتك، فلا تمتلئ اللوحة أبدًا. العب ضد الحاسوب أو مع صديق.
vanishing-analysis-title = إكس أو المتلاشية: مراجعة وتحليل
vanishing-analysis-description = راجع جولة من إكس أو المتلاشية: اعرف من كان متقدمًا، واكتشف الحركة التي قلبت الجولة، وجرّب اختيارات الحاسوب.
vanishing-rule-three = تبقى لك ثلاث علامات فقط. أقدمها تصير باهتة.
vanishing-rule-fourth = عند وضع الرابعة، تختفي أقدمها.
vanishing-tip-opening = ابدأ على حافة. هذه البداية تفوز إذا لعبت بلا خطأ.
vanishing-tip-oldest = لا تعتمد على أقدم علاماتك. يبدو أن المربع المحدد يكمل خطًا، لكن علامة X في أعلى اليسار تختفي أولًا.
